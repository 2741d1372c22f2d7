import { assert, assertEquals, assertMatch } from "@std/assert";
import * as fc from "fast-check";
import { builtInLevel } from "../../levels/catalog.ts";
import { CLASSIC_RULES } from "../../model/game/rules.ts";
import { openLevel } from "../../model/levels/level.ts";
import { startGame } from "../../model/levels/start.ts";
import { benchmark } from "../../model/matches/modes/benchmark.ts";
import { Autopilot } from "../../model/players/autopilot/autopilot.ts";
import { autopilotFor } from "../../model/players/autopilot/autopilot_for.ts";
import { whyNotFilled } from "../../model/players/autopilot/limits.ts";
import { Router } from "../../model/players/autopilot/router.ts";
import { solve, StallWatch } from "../../model/players/autopilot/solve.ts";
import { SimplePilot } from "../../model/players/pilots/simple_pilot.ts";
import { tableOf } from "../../model/scores/table_id.ts";
import {
  anyLevel,
  anyPortalLevel,
  bordered,
  forAll,
  levelOf,
  matchOf,
  play,
} from "../support/games.ts";

const solved = (level, seed = 1, mode = "classic") =>
  solve(matchOf({ levels: [level], seed, mode }).setup);

/** The plan is a route and then a loop through every cell, on which the body lies once the route is driven. */
function assertInvariant(game, pilot) {
  const { board, room, snakes: [snake], foods } = game;
  const plan = pilot.plan();
  if (snake.length + snake.owed >= room - 1) return;
  const route = plan.slice(0, -room);
  const tour = plan.slice(-room);
  assertEquals(new Set(tour).size, room);
  plan.forEach((cell, i) =>
    assert(board.isOpen(cell) && board.distance(plan[i - 1] ?? snake.head, cell) === 1)
  );
  for (const apple of foods) {
    assert(!route.slice(0, -1).includes(apple.cell) && route.length <= apple.expiresAt - game.tick);
  }
  let body = snake.cells();
  let { owed } = snake;
  for (const cell of route) {
    assert(!body.includes(cell));
    if (foods.some((apple) => apple.cell === cell)) owed++;
    body = [cell, ...owed-- > 0 ? body : body.slice(0, -1)];
    owed = Math.max(owed, 0);
  }
  assertEquals(tour.slice(-body.length).reverse(), body);
}

Deno.test("Autopilot keeps its invariant at every step, at any growth and apple count, and so wins", async () => {
  const anyRules = fc.oneof(
    fc.constant(benchmark.rules({ speed: "normal" })),
    fc.integer({ min: 1, max: 7 }).map((growth) => ({ ...CLASSIC_RULES, growth })),
    fc.tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 2, max: 9 }))
      .map(([growth, apples]) => ({ ...CLASSIC_RULES, growth, apples })),
  );
  const half = fc.integer({ min: 2, max: 5 });
  const side = fc.integer({ min: 4, max: 9 });
  await forAll(
    [half, side, fc.boolean(), anyRules, fc.nat()],
    (half, side, isTall, rules, seed) => {
      const game = startGame(isTall ? openLevel(side, 2 * half) : openLevel(2 * half, side), {
        rules,
        seed,
      });
      const pilot = new Autopilot(game);
      for (
        play(game, pilot.next());
        game.status === "playing";
        play(game, pilot.next())
      ) assertInvariant(game, pilot);
      assertEquals(game.status, "won");
    },
    220,
  );
});

Deno.test("Autopilot can't be killed by a router that proposes bad routes", () => {
  const { routesTo } = Router.prototype;
  // First a beeline through anything and a jump, then the worst real routes, none by the streets.
  Router.prototype.routesTo = function (apple, limit) {
    const real = routesTo.call(this, apple, limit, false).reverse();
    const beeline = [];
    for (let cell = real[0]?.cells[0] ?? apple; cell !== apple;) {
      beeline.push(cell);
      cell += Math.sign(apple % 8 - cell % 8) || 8 * Math.sign(apple - cell);
    }
    return [{ cells: [...beeline, apple] }, { cells: [apple] }, ...real];
  };
  try {
    for (let seed = 0; seed < 30; seed++) {
      assertEquals(solved(openLevel(8, 8), seed, "benchmark").ending, "won");
    }
  } finally {
    Router.prototype.routesTo = routesTo;
  }
});

Deno.test("Autopilot fills open and bordered rectangles, to within a cell if both sides are odd", () => {
  const sides = [4, 5, 6, 7, 8, 9];
  const sizes = [...sides.flatMap((w) => sides.map((h) => [w, h])), [30, 5], [21, 20], [19, 19]];
  for (const [width, height] of sizes) {
    for (const level of [openLevel(width, height), bordered(width, height)]) {
      const { room, snakes: [{ length }] } = solved(level, width + height).match.game;
      assert(length >= room - room % 2, `${width}x${height}: ${length} of ${room}`);
    }
  }
});

Deno.test("at growth 1 Autopilot fills a board with two odd sides, with any number of apples", async () => {
  const odd = fc.constantFrom(5, 7, 9);
  const modes = fc.constantFrom("classic", "sprint");
  await forAll(
    [odd, odd, modes, fc.constantFrom(1, 3, 5), fc.nat()],
    (width, height, mode, apples, seed) => {
      const { setup } = matchOf({
        mode,
        levels: [openLevel(width, height)],
        seed,
        variant: { growth: 1, apples },
      });
      assertEquals(solve(setup).ending, "won");
    },
    120,
  );
});

Deno.test("at growth 3 it wins on such a board if the last apples allow, and else says why not", () => {
  const games = Array.from({ length: 20 }, (_, seed) => solved(openLevel(9, 9), seed));
  assert(games.filter(({ ending }) => ending === "won").length >= 6);
  assertMatch(whyNotFilled(games[0].match.game), /all 81 cells.* at growth 3/);
  assertMatch(whyNotFilled(matchOf({ levels: [builtInLevel("rooms")] }).game), /found no loop/);
});

Deno.test("Autopilot beats the record's step counts on a sample", async () => {
  for (const [side, games, target] of [[10, 150, 965], [30, 2, 46_000]]) {
    const results = Array.from(
      { length: games },
      (_, seed) => solved(openLevel(side, side), seed, "benchmark"),
    );
    assert(results.every(({ ending }) => ending === "won"));
    assert(results.reduce((sum, { match }) => sum + match.steps, 0) / games < target);
    assertEquals(await tableOf(results[0].match.setup), undefined);
  }
});

Deno.test("Autopilot ends on any level, and never dies before it has filled its tour", async () => {
  await forAll(
    [fc.oneof(anyLevel, anyPortalLevel), fc.constantFrom("classic", "benchmark")],
    (level, mode) => {
      const match = matchOf({ levels: [level], mode });
      const { game } = match;
      const { board, snakes: [snake] } = game;
      const pilot = new Autopilot(game);
      const stall = new StallWatch(match);
      let tourLength = 0;
      while (!match.roundOver && !stall.hasStalled()) {
        match.step([pilot.next()]);
        if (snake.death) assert(snake.length >= tourLength);
        else if (game.tick < 300 || game.tick % 50 === 0) {
          const plan = pilot.plan();
          plan.forEach((cell, i) =>
            assert(board.isOpen(cell) && board.directionTo(plan[i - 1] ?? snake.head, cell))
          );
        }
        tourLength = pilot.tourLength;
      }
    },
    300,
  );
});

Deno.test("solve fills most of a maze, wraps, and calls a hopeless game stalled", () => {
  const { room, snakes: [{ length }] } = solved(builtInLevel("rooms")).match.game;
  assert(length > 0.95 * room);
  assertEquals(solved(builtInLevel("meadow")).ending, "won");
  assertEquals(
    solved(levelOf("30 4 start=1,2\n4 0 29 0\n4 2 29 3"), 1, "benchmark").ending,
    "stalled",
  );
});

Deno.test("autopilotFor falls back on the simple pilot for a large board", () => {
  const kinds = [100, 101].map((side) =>
    autopilotFor(startGame(openLevel(side, side))).constructor
  );
  assertEquals(kinds, [Autopilot, SimplePilot]);
});

Deno.test("Autopilot wins on a wrapping board two cells wide or high", () => {
  for (const text of ["2 16 wrap=yes", "16 2 wrap=yes", "2 7 wrap=yes"]) {
    for (let seed = 0; seed < 10; seed++) {
      assertEquals(solved(levelOf(text), seed).ending, "won", `${text}, ${seed}`);
    }
  }
});

Deno.test("solve calls a game that reaches the step limit unfinished, not stalled", () => {
  const skipAhead = (match) => Object.defineProperty(match, "steps", { value: 5_000_000 });
  assertEquals(solve(matchOf().setup, skipAhead).ending, "unfinished");
});
