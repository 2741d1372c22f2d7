import { assert, assertEquals, assertNotEquals, assertThrows } from "@std/assert";
import { builtInLevel } from "../../levels/catalog.ts";
import { InputError } from "../../model/base/input_error.ts";
import { reachableCells } from "../../model/game/regions.ts";
import { openLevel } from "../../model/levels/level.ts";
import { withVariant } from "../../model/matches/modes/modes.ts";
import { autopilotFor } from "../../model/players/autopilot/autopilot_for.ts";
import { replayFromJson } from "../../model/replays/reader.ts";
import { replayToJson } from "../../model/replays/writer.ts";
import { twistsNamed } from "../../model/rules/twists/twists.ts";
import { tableOf } from "../../model/scores/table_id.ts";
import { gameOf, levelOf, matchOf, play, shown } from "../support/games.ts";

const twisted = (names, picture, rules = {}) =>
  gameOf(picture, rules, { twists: twistsNamed(names.split(",")) });

/** Lets the autopilot play so many apples, and calls back after each step. */
function watch(twists, apples, changes, onStep) {
  const match = matchOf({ variant: { twists }, ...changes });
  const pilot = autopilotFor(match.game);
  while (!match.roundOver && match.apples < apples && match.steps < 5000) {
    onStep(match.game, match.step([pilot.next()]));
  }
  return match;
}

Deno.test("twin swaps head and tail, and heads away from the body", () => {
  const game = twisted("twin", "......... ...>>Ef.. .........", { growth: 1 });
  play(game, "..");
  assertEquals([shown(game), game.snakes[0].heading], ["......... ..Ssss... .........", "W"]);
});

Deno.test("twin turns a new head away from a wall, and leaves a tail that is shut in", () => {
  const open = twisted("twin", "..... X>Ef. XXXXX", { growth: 1 });
  const shut = twisted("twin", "XXXXX X>Ef. XXXXX");
  for (const game of [open, shut]) play(game, "..");
  assertEquals([shown(open), shown(shut)], [".S... Xss.. XXXXX", "XXXXX XsssS XXXXX"]);
});

Deno.test("warp brings the head out of the other apple, and the body follows through", () => {
  const game = twisted("warp", ">>Ef.... ........ .f......", { growth: 2 });
  game.stock();
  assertEquals(game.step().map(({ type }) => type), ["ate", "jumped"]);
  assertEquals(shown(game), "ssss.... ........ .S......");
  play(game, "...");
  assertEquals(shown(game), "...s.... ........ .sssS...");
});

Deno.test("warp turns a head that would come out facing a wall, and never shuts one in", () => {
  const [facing, shut] = [">Ef.. ..... ..XfX", ">Ef.. ...X. ..XfX"].map((picture) =>
    twisted("warp", picture)
  );
  for (const game of [facing, shut]) (game.stock(), play(game, ".."));
  assertEquals([shown(facing), shown(shut)], ["sss.. ...S. ..XsX", "sssS. ...X. ..X.X"]);
});

Deno.test("neither warp nor twin puts a head in a pocket, or in front of a rival", () => {
  for (
    const [name, picture] of [
      ["warp", ">>Ef.... ....XXXX ....Xf.."],
      ["twin", "XXXXX.... ..>>Ef... XXXXX...."],
      ["warp", ">Ef........... .............. ........f...W<"],
    ]
  ) {
    const game = twisted(name, picture);
    game.stock();
    assertEquals(game.step().map(({ type }) => type), ["ate"], picture);
  }
});

Deno.test("warp keeps every apple in a pair", () => {
  watch([], 30, { variant: { twists: ["warp"], apples: 3 } }, ({ foods }) => {
    assertEquals(foods.map((food) => food.traits.pair).sort(), [0, 0, 1, 1, 2, 2]);
  });
});

Deno.test("walls leaves one for every second apple, clear of the head, and seals nothing off", () => {
  for (const name of ["box", "meadow", "rooms", "labyrinth"]) {
    const match = watch(["walls"], 30, { levels: [builtInLevel(name)] }, (game, events) => {
      const { board, snakes: [{ head }] } = game;
      const wall = events.find(({ type }) => type === "walled");
      if (!wall) return;
      assert(board.isWall(wall.cell) && board.distance(head, wall.cell) > 3);
      assertEquals(reachableCells(board, [head]).length, game.room);
    });
    if (name !== "labyrinth") assertEquals([match.apples, match.game.pieces.length], [30, 15]);
  }
});

Deno.test("winged apples fly diagonally and bounce, but hold still for a head that is near", () => {
  const game = gameOf("f... .... .... XXXX .... >E..", {}, {
    twists: twistsNamed(["winged", "peaceful"]),
  });
  const cells = [];
  game.stock();
  for (let flap = 0; flap < 4; flap++) {
    cells.push((play(game, "..."), String(game.board.pointOf(game.foods[0].cell))));
  }
  assertEquals(cells, ["1,1", "2,2", "3,1", "2,0"]);
  const chased = twisted("winged", "....... >E...f. .......");
  chased.stock();
  assertEquals(play(chased, "....").map(({ type }) => type), ["ate"]);
});

Deno.test("winged apples are caught on any level", () => {
  for (const name of ["box", "meadow", "labyrinth", "needle"]) {
    assertEquals(
      watch(["winged"], 12, { levels: [builtInLevel(name)] }, () => {}).apples,
      12,
      name,
    );
  }
});

Deno.test("bonus gives gold for points and scissors that halve, each for a short while", () => {
  const taken = new Set();
  for (let seed = 0; seed < 6; seed++) {
    let length = 3;
    watch(["bonus"], 40, { seed }, ({ pieces: items, tick, snakes: [snake] }, events) => {
      const { kind, points } = events.find(({ type }) => type === "took") ?? {};
      if (kind) assertEquals(points, (kind === "gold" ? 4 : 1) * 3 * (length + 2));
      if (kind === "scissors") assert(Math.abs(2 * snake.length - length) <= 2);
      assert(
        items.length <= 1 &&
          items.every(({ expiresAt }) => expiresAt > tick && expiresAt < tick + 70),
      );
      taken.add(kind);
      length = snake.length;
    });
  }
  assertEquals(taken, new Set([undefined, "gold", "scissors"]));
});

Deno.test("rush makes each apple faster and worth more, up to a limit for each speed", () => {
  const game = twisted("rush", ">>Eff.", { growth: 0 });
  assertEquals(play(game, "..").map(({ points, pace }) => points ?? pace), [15, 104, 15, 108]);
  const ends = ["normal", "turbo"].map((speed) => watch(["rush"], 25, { speed }, () => {}));
  assertEquals(ends.map(({ game }) => game.pace), [180, 122]);
  assert(ends[0].score > 1.4 * watch(["dark"], 25, {}, () => {}).score);
});

Deno.test("peaceful: a blocked snake waits and shortens, and turns round in a dead end", () => {
  const game = twisted("peaceful", "...... >>>>EX");
  const deadEnd = twisted("peaceful", "XXXXX .>>EX XXXXX");
  play(game, "..");
  assertEquals([shown(game), game.status], ["...... ..ssSX", "playing"]);
  play(game, "SN");
  play(deadEnd, "....");
  assertEquals([shown(game), shown(deadEnd)], ["....S. ....sX", "XXXXX Ss..X XXXXX"]);
});

Deno.test("a twist never moves the apples of rules 1, nor depends on the order of names", () => {
  const firstApples = (twists) => {
    const cells = new Set();
    watch(twists, 8, {}, ({ foods }) => cells.add(foods[0].cell));
    return [...cells];
  };
  assertEquals(firstApples(["dark", "rush"]), firstApples([]));
  assertEquals(firstApples(["walls", "twin", "warp"]), firstApples(["warp", "walls", "twin"]));
});

Deno.test("only what is new is written as rules 2, and each combination has its own table", async () => {
  const setup = (variant, changes = {}) => withVariant(matchOf(changes).setup, variant);
  const rulesOf = (one) => replayToJson(matchOf(one).replay()).rules;
  const portal = { levels: [levelOf("9 9 portal=1,1,7,7")] };
  assertEquals(
    [
      setup({ twists: [], apples: 1, growth: 3, length: 3 }),
      setup({ growth: 1 }),
      setup({}, portal),
    ].map(rulesOf),
    [1, 2, 2],
  );
  assertThrows(() => matchOf({ ...portal, rulesVersion: 1 }), RangeError, "needs rules 2");

  const variants = [{}, { twists: ["warp", "twin"] }, { twists: ["twin"] }, { apples: 3 }, {
    growth: 3,
    length: 5,
  }];
  const tables = await Promise.all(variants.map((variant) => tableOf(setup(variant))));
  assertEquals(tables.map(({ title }) => title), [
    "box",
    "box · twin, warp",
    "box · twin",
    "box · 3 apples",
    "box · length 5",
  ]);
  assertEquals(new Set(tables.map(({ id }) => id)).size, 5);
  assertEquals(
    await tableOf(matchOf({ variant: { twists: ["twin", "warp"], growth: 3 } }).setup),
    tables[1],
  );
  assertEquals(await tableOf(setup({ twists: ["peaceful"] })), undefined);
  assertNotEquals(
    await tableOf(setup({}, portal)),
    await tableOf(setup({}, { levels: [{ ...openLevel(9, 9), name: "test" }] })),
  );
});

Deno.test("a replay's variant is checked, and rules 1 knows nothing of it", () => {
  const json = replayToJson(matchOf({ variant: { twists: ["twin"] } }).replay());
  assertThrows(
    () => replayFromJson({ ...json, twists: ["spin"] }, "file"),
    InputError,
    "may hold only arrows, bonus",
  );
  assertThrows(() => replayFromJson({ ...json, apples: 0 }, "file"), InputError, "from 1 to 999");
  const { setup } = replayFromJson({ ...json, rules: 1, levels: ["9 9 portal=blue"] }, "file");
  assertEquals([setup.variant, setup.levels[0].portals], [undefined, undefined]);
  assertThrows(() => twistsNamed(["spin"]), RangeError, "spin");
});
