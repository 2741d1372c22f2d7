import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import { builtInLevel } from "../../levels/catalog.ts";
import { InputError } from "../../model/base/input_error.ts";
import { openLevel } from "../../model/levels/level.ts";
import { startGame } from "../../model/levels/start.ts";
import { Match } from "../../model/matches/match.ts";
import { workOfStep } from "../../model/replays/step_work.ts";
import { whyTooCostly } from "../../model/replays/affordable.ts";
import { MAX_REPLAY_WORK, playReplay } from "../../model/replays/playback.ts";
import { TWIST_NAMES } from "../../model/rules/twists/twists.ts";
import { levelOf, matchOf, TWIST_PAIRS } from "../support/games.ts";

const circling = (setup, steps) => ({
  setup,
  steps,
  assisted: false,
  turns: Array.from(
    { length: setup.seats },
    () => Array.from({ length: steps }, (_, step) => ({ step, direction: "ESWN"[step % 4] })),
  ),
});

const gates = (amount) =>
  levelOf(
    `40 20 start=1,1,N exit=39,0 plate=2,1 ${
      Array.from({ length: amount }, (_, at) => `gate=${at % 40},${5 + Math.floor(at / 40)}`).join(
        " ",
      )
    }`,
  );

/** For each set of rules, a setup that can be made larger. */
const GROWING = {
  apples: (size) => ({ levels: [openLevel(100, 100)], variant: { apples: size } }),
  crates: (size) => ({
    levels: [openLevel(100, 100)],
    variant: { apples: size, twists: ["crates"] },
  }),
  winged: (size) => ({
    levels: [openLevel(100, 100)],
    variant: { apples: size, twists: ["winged"] },
  }),
  puzzle: (size) => ({ mode: "puzzle", levels: [gates(size)] }),
  royale: (size) => ({ ruleSet: "battlesnake-royale", levels: [openLevel(size, size)] }),
};

for (const [name, sized] of Object.entries(GROWING)) {
  Deno.test(`the work of ${name} grows with the game, and a check stops at its limit`, () => {
    const [small, large] = [20, 400].map((size) => circling(matchOf(sized(size)).setup, 24));
    const workOf = (replay) => playReplay(replay).work - new Match(replay.setup).work;
    assert(workOf(large) > 5 * workOf(small));
    assertThrows(
      () => playReplay(large, "big", playReplay(large).work - 1),
      InputError,
      "too much work",
    );
  });
}

Deno.test("a twist that counts nothing itself is counted by what it looks at", () => {
  const workWith = (afterStep) => {
    const game = startGame(openLevel(50, 50), { twists: [{ name: "new", stream: 99, afterStep }] });
    const before = game.work;
    game.step();
    return game.work - before;
  };
  const lookEverywhere = (context) =>
    Array.from({ length: 2500 }, (_, cell) => context.isFree(cell));
  assert(workWith(lookEverywhere) > 100 * workWith(() => {}));
});

Deno.test("two hours at Turbo fit the limit under every twist and pair, with the apples that the page offers", () => {
  const levels = [levelOf("100 100 portal=1,1,98,98"), builtInLevel("labyrinth")];
  const shaped = (twists, level) =>
    matchOf({ levels: [level], variant: { twists, apples: 5 } }).setup;
  for (const twists of [[], ...TWIST_PAIRS, TWIST_NAMES]) {
    for (const level of levels) {
      const work = workOfStep(shaped(twists, level)) * 2 * 3600_000 / 55;
      assert(work < MAX_REPLAY_WORK, `${twists} on ${level.name}: ${work}`);
    }
  }
});

Deno.test("whyTooCostly refuses only setups whose long games would meet the limit", () => {
  const why = (changes) => whyTooCostly(matchOf(changes).setup);
  assertMatch(why(GROWING.crates(999)), /fewer apples/);
  assertMatch(
    why({ levels: [levelOf("100 100 portal=1,1,98,98")], variant: { apples: 200 } }),
    /fewer apples/,
  );
  assertMatch(why({ ...GROWING.royale(2000), mode: "duel", seats: 2 }), /smaller board/);
  assertEquals(why({ variant: { apples: 50, twists: ["keys"] } }), undefined);
  assertEquals(why({ levels: [openLevel(17, 15)], variant: { apples: 999 } }), undefined);
  assertEquals(why({ ...GROWING.royale(60), mode: "duel", seats: 2 }), undefined);
});
