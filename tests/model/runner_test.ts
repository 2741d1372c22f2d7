import { assert, assertEquals, assertNotEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import {
  openLevel,
  piloted,
  Playback,
  playReplay,
  recorded,
  Runner,
  startGame,
  WAIT,
} from "../../model/mod.ts";
import { SimplePilot } from "../../model/players/pilots/simple_pilot.ts";
import { anyLevel, finishedMatch, forAll, gameOf, matchOf, play, shown } from "../support/games.ts";

/** A controller that gives these answers in turn. What is left shows how often it was asked. */
const scripted = (...answers) => ({ answers, move: () => answers.shift() });

const duel = () => matchOf({ mode: "versus", seats: 2, levels: [openLevel(30, 30)], seed: 0 });

Deno.test("Runner.step waits for a slow seat, and asks the others only once", () => {
  const quick = scripted("E", "N");
  const slow = scripted(WAIT, WAIT, "W");
  const runner = new Runner(duel(), [quick, slow]);
  const { match } = runner;
  assertEquals([runner.step(), runner.step(), match.steps], [WAIT, WAIT, 0]);
  runner.step();
  assertEquals([match.game.snakes.map(({ heading }) => heading), quick.answers], [["E", "W"], [
    "N",
  ]]);
});

Deno.test("Runner.replace drops the answer that the old controller had given", () => {
  const runner = new Runner(duel(), [scripted("E"), scripted(WAIT)]);
  const other = scripted("W");
  runner.step();
  runner.replace(0, other);
  runner.step();
  assertEquals([runner.match.game.snakes[0].heading, runner.controllers[0]], ["W", other]);
});

Deno.test("Runner refuses a seat that is not there", () => {
  assertThrows(() => new Runner(duel(), [scripted()]), RangeError, "Expected 2 controllers");
  assertThrows(() => new Runner(matchOf(), [scripted()]).replace(1, scripted()), RangeError);
  assertThrows(() => matchOf({ rulesVersion: 99 }), RangeError, "no rules of version 99");
});

Deno.test("a pilot can take over a replay, and the whole is a replay again", () => {
  const original = finishedMatch(2);
  const { match, runner } = new Playback(original.replay());
  while (match.steps < original.steps - 3) runner.step();
  runner.replace(0, piloted((view) => new SimplePilot(view)));
  while (match.apples < 6) runner.step();
  assertEquals(String(playReplay(match.replay()).game), String(match.game));
});

Deno.test("recorded passes over the turns of steps in which it was not asked", () => {
  const controller = recorded([{ step: 1, direction: "E" }, { step: 4, direction: "S" }]);
  assertEquals([0, 3, 4, 5].map((step) => controller.move(undefined, 0, step)), [
    undefined,
    undefined,
    "S",
    undefined,
  ]);
});

Deno.test("GameManager.clone plays like the game until a new apple, and never changes it", async () => {
  const anyMoves = fc.array(fc.constantFrom(..."NESW."), { maxLength: 12 });
  await forAll([anyLevel, fc.nat(), anyMoves, anyMoves], (level, seed, before, after) => {
    const [game, untouched] = [0, 1].map(() => startGame(level, { seed }));
    for (const one of [game, untouched]) play(one, before);
    const clone = game.clone();
    assertEquals([shown(clone), clone.snakes, clone.foods, clone.tick, clone.status], [
      shown(game),
      game.snakes,
      game.foods,
      game.tick,
      game.status,
    ]);
    let isAlike = true;
    for (const move of after) {
      const [tried, real] = [clone, game].map((one) => play(one, move));
      if (isAlike) assertEquals([tried, clone.snakes[0].cells()], [real, game.snakes[0].cells()]);
      isAlike &&= real.length === 0;
    }
    play(untouched, after);
    assertEquals([shown(game), game.foods], [shown(untouched), untouched.foods]);
  });
});

Deno.test("GameManager.clone does not foretell apples, even given the game's own seed", () => {
  const picture = [">>Ef" + ".".repeat(16), ...Array(19).fill(".".repeat(20))].join(" ");
  const nextApple = (game) => (game.step(), game.foods[0].cell);
  const blind = new Set();
  let hits = 0;
  for (let seed = 0; seed < 200; seed++) {
    const game = gameOf(picture, { apples: 1 }, { seed });
    blind.add(nextApple(game.clone()));
    if (nextApple(game.clone(seed)) === nextApple(game)) hits++;
  }
  assert(blind.size === 1 && hits < 5, `${blind.size} different cells, ${hits} hits`);
  const game = gameOf(picture, { apples: 1 });
  assertNotEquals(nextApple(game.clone(1)), nextApple(game.clone(2)));
});
