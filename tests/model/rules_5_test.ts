// Twists keep their word: what kills or steers in a step was on show as doing so before it.
import { assert, assertEquals } from "@std/assert";
import { dailyGame, gamesOfDay } from "../../levels/daily_games.ts";
import { plainBoards } from "../../levels/plain_boards.ts";
import { addDays } from "../../model/base/calendar.ts";
import { DIRECTIONS, opposite } from "../../model/base/geometry.ts";
import { Random } from "../../model/base/random.ts";
import { POSITION } from "../../model/game/position.ts";
import { openLevel } from "../../model/levels/level.ts";
import { Match } from "../../model/matches/match.ts";
import { rulesVersionOf } from "../../model/matches/modes/modes.ts";
import { Rival } from "../../model/players/pilots/rival.ts";
import { whyTooCostly } from "../../model/replays/affordable.ts";
import { firstRulesWithTwists, TWIST_NAMES } from "../../model/rules/twists/twists.ts";
import { tableOf } from "../../model/scores/table_id.ts";
import { matchOf, TWIST_PAIRS } from "../support/games.ts";
import { seeds } from "../support/late_player.ts";
import { snake } from "../support/processes.ts";

function play(twists, seed, level, onStep, steps = 200) {
  const random = new Random(seed);
  const match = matchOf({ levels: [level], seed, variant: { twists } });
  const pilot = new Rival(match.game, 0, "medium");
  while (!match.roundOver && match.steps < steps) {
    const before = match.game[POSITION].copy();
    const events = match.step([DIRECTIONS[random.below(40)] ?? pilot.next()]);
    onStep(before, match.game, events);
  }
  return match;
}

Deno.test("under every twist and pair, only a solid arrow steers, it always does, and only a seen piece kills", () => {
  const seen = { steered: 0, passed: 0, killed: 0 };
  for (const [index, twists] of [...TWIST_PAIRS, ...TWIST_PAIRS].entries()) {
    play(twists, index, openLevel(11, 9), (before, game, events) => {
      const [was] = before.snakes;
      const [now] = game.snakes;
      const where = `${twists}, seed ${index}, step ${game.tick}\n${game}`;
      const on = (cell, name) =>
        before.pieces.all.find((piece) => piece.cell === cell && piece.kind.name === name);
      const hasLanded = events.some(({ type }) => type === "jumped" || type === "reversed");
      const steers = events.some(({ act }) => act === "steered");
      const isStill = now.death || now.blockedAt === game.tick;
      if (!isStill && !hasLanded) assertEquals(steers, !!on(now.head, "arrow"), where);
      const under = on(was.head, "arrow");
      if (under && !hasLanded && now.blockedAt !== game.tick) {
        assertEquals(now.heading, under.data.way, where);
      }
      seen.steered += Number(steers);
      seen.passed += Number(!!on(now.head, "faint arrow"));
      if (now.death?.cause !== "piece") return;
      const cell = now.death.piece === "blast" ? now.head : game.board.next(now.head, now.heading);
      assert(on(cell, now.death.piece), where);
      assert(
        now.death.piece !== "mirror" || cell !== game.board.size - 1 - was.tail || was.owed > 0,
        where,
      );
      seen.killed++;
    });
  }
  assert(Object.values(seen).every((times) => times > 5), JSON.stringify(seen));
});

Deno.test("no reflection is solid near a head that has just warped or turned round", () => {
  let landings = 0;
  for (const twist of ["warp", "twin"]) {
    for (const seed of seeds(20)) {
      play(
        ["mirror", twist],
        seed,
        openLevel(13, 11),
        (_, { board, pieces, snakes: [{ head }] }, events) => {
          if (!events.some(({ type }) => type === "jumped" || type === "reversed")) return;
          landings++;
          assert(pieces.every(({ cell }) => board.distance(cell, head) > 3));
        },
      );
    }
  }
  assert(landings > 50);
});

/** Whether a search of real steps finds no proof that a lone snake dies within some moves. */
function mayLast(position, moves, budget = { left: 3000 }) {
  if (position.status !== "playing" || moves === 0) return position.status !== "dead";
  return DIRECTIONS.some((way) => {
    if (way === opposite(position.snakes[0].heading)) return false;
    const next = position.copy();
    next.snakes[0].intend(way);
    next.step();
    return --budget.left < 0 || mayLast(next, moves - 1, budget);
  });
}

/** Games in which an apple flies, comes out of a box or appears where it feeds a snake that must follow its tail. */
const FED_UNASKED = [
  [["mirror", "winged"], 87],
  [["mirror", "winged"], 390],
  [["keys", "winged"], 1503],
  [["mines", "winged"], 2071],
  [["poison", "winged"], 163],
  [["keys", "mirror"], 257],
  [["crates", "statue"], 232],
];

Deno.test("on crowded boards, under every pair, what appears leaves a way on for 24 real steps", () => {
  const solid = TWIST_PAIRS.filter((twists) =>
    firstRulesWithTwists(twists) === 4 && !twists.includes("peaceful")
  );
  const mirrored = [[], ["statue"], ["poison"], ["mines"]].map((others) => ["mirror", ...others]);
  const games = [
    ...FED_UNASKED,
    ...seeds(300).map((seed) => [mirrored[seed % 4], seed]),
    ...seeds(600).map((seed) => [solid[seed % solid.length], seed]),
  ];
  let appearances = 0;
  for (const [twists, seed] of games) {
    play(twists, seed, openLevel(5 + seed % 5, 4 + seed % 3), (before, game) => {
      // `walls` keeps its rule of version 2, which makes no search.
      const isNew = ({ kind, cell, placedAt }) =>
        kind.blocks && kind.name !== "wall" && placedAt === game.tick &&
        !before.pieces.find(cell, (old) => old === kind);
      if (game.status !== "playing" || !game.pieces.some(isNew)) return;
      appearances++;
      assert(mayLast(game[POSITION], 24), `${twists}, seed ${seed}, step ${game.tick}\n${game}`);
    }, 60);
  }
  assert(appearances > 300, `${appearances}`);
});

Deno.test("most of a statue sets, and neither it nor its crumbling leaves a dead end", () => {
  const cells = { clay: 0, stone: 0 };
  for (const seed of seeds(20)) {
    play(["statue"], seed, openLevel(17, 15), (before, game) => {
      const { board, pieces } = game;
      const isOn = (position, cell, name) =>
        position.pieces.find(cell, (kind) => kind.name === name);
      for (const { cell, kind } of before.pieces.all) {
        if (kind.name !== "clay" || isOn(game[POSITION], cell, "clay")) continue;
        cells.clay++;
        cells.stone += Number(!!isOn(game[POSITION], cell, "stone"));
      }
      const isOpen = (cell) => board.isOpen(cell) && !isOn(game[POSITION], cell, "stone");
      const beside = (cell) => DIRECTIONS.map((way) => board.next(cell, way)).filter(isOpen);
      const near = pieces.filter(({ kind }) => kind.blocks).flatMap(({ cell }) => beside(cell));
      assert(near.every((cell) => beside(cell).length > 1), `seed ${seed}\n${game}`);
    });
  }
  assert(cells.stone > 0.85 * cells.clay, JSON.stringify(cells));
});

Deno.test("under every pair, no arrow steers a lone snake to its death", () => {
  let steered = 0;
  for (const twists of TWIST_PAIRS.filter((pair) => pair.includes("arrows"))) {
    for (const seed of seeds(25)) {
      play(twists, seed, openLevel(10, 9), (before, game) => {
        if (!before.pieces.find(before.snakes[0].head, ({ name }) => name === "arrow")) return;
        steered++;
        assert(!game.snakes[0].death, `${twists}, seed ${seed}, step ${game.tick}\n${game}`);
      });
    }
  }
  assert(steered > 500, `${steered}`);
});

Deno.test("an arrow that points at an apple steers", async () => {
  const args = "test 17x15 --twists arrows --seed 1832 --moves NNNNNNNEEESSSWWWNNN.. --json".split(
    " ",
  );
  const states = (await snake(args)).out.trim().split("\n").map((line) => JSON.parse(line));
  assertEquals([states.length, states.at(-1).status], [22, "playing"]);
});

Deno.test("a statue's first bite leaves stone on a small board, and keys come three at a time", () => {
  const withStone = seeds(30).filter((seed) => {
    let hasStone = false;
    play(
      ["statue"],
      seed,
      plainBoards(false)[0],
      (_, { pieces, snakes: [{ apples }] }) =>
        hasStone ||= apples === 1 && pieces.some(({ kind }) => kind.name === "stone"),
    );
    return hasStone;
  });
  assert(withStone.length >= 22, `${withStone.length}`);
  assertEquals(matchOf({ variant: { twists: ["keys"] } }).game.pieces.length, 6);
});

Deno.test("from its first Monday the Daily has every ranked twist, more as the week goes on, and old games still count", async () => {
  const days = seeds(364, 0).map((later) => addDays("2027-01-04", later));
  const games = days.map(dailyGame);
  assertEquals(
    new Set(games.flatMap(({ variant }) => variant.twists)).size,
    TWIST_NAMES.length - 1,
  );
  assertEquals(games.slice(0, 7).map(({ variant }) => variant.twists.length), [
    1,
    1,
    1,
    2,
    2,
    2,
    3,
  ]);
  for (const setup of games) {
    assert(await tableOf(new Match(setup).setup) && !whyTooCostly(setup), setup.day);
  }
  assertEquals([dailyGame("2027-01-03"), ...gamesOfDay(days[0])].map(rulesVersionOf), [3, 5, 3, 1]);
});
