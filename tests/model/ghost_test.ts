import { assert, assertEquals } from "@std/assert";
import { POSITION } from "../../model/game/position.ts";
import { openLevel } from "../../model/levels/level.ts";
import { Ghost } from "../../model/replays/ghost.ts";
import { Playback } from "../../model/replays/playback.ts";
import { secondChanceStep, takenOverAt } from "../../model/replays/rewind.ts";
import { finishedMatch, matchOf, worldRun } from "../support/games.ts";
import { playLate } from "../support/late_player.ts";

/** Races one match against another's ghost, and calls back after each step. */
function race(racer, rival, each) {
  const playback = new Playback(racer.replay());
  const ghost = new Ghost(rival.replay());
  for (ghost.follow(playback.match); !playback.done;) {
    const events = playback.step();
    ghost.follow(playback.match);
    each(ghost, playback.match, events.some(({ type }) => type === "ate"));
  }
}

function appleSteps(match) {
  const steps = [];
  race(match, match, (_, { steps: step }, ate) => ate && steps.push(step));
  return steps;
}

Deno.test("a ghost of the same game is always level, in a campaign too", () => {
  for (const match of [finishedMatch(4), worldRun(7, 1)]) {
    race(match, match, (ghost, { game }, ate) => {
      assertEquals(String(ghost.game), String(game));
      if (ate) assertEquals(ghost.split.leadMs, 0);
    });
  }
});

Deno.test("the lead at each apple is the difference in steps, until the ghost has no more", () => {
  const racer = playLate({ speed: "fast" }, 1);
  const rival = playLate({ speed: "fast" }, 10);
  const leads = [];
  race(racer, rival, (ghost, _, ate) => ate && leads.push(ghost.split.leadMs));
  const theirs = appleSteps(rival);
  assertEquals(
    leads,
    appleSteps(racer).map((step, i) => i < theirs.length ? (theirs[i] - step) * 80 : undefined),
  );
  assert(leads.some(Boolean) && leads.includes(undefined));
});

Deno.test("a campaign's ghost is absent from a level that it never reached", () => {
  race(
    worldRun(0, 2),
    worldRun(0, 1),
    (ghost, { level }) => assertEquals(!ghost.game, level.name === "pillars"),
  );
});

Deno.test("a second chance is three seconds back, or the start, and is never ranked", () => {
  const long = finishedMatch(5);
  const steps = secondChanceStep(long);
  const again = takenOverAt(long.replay(), steps);
  assertEquals([long.steps - steps, again.steps, again.status, again.assisted], [
    27,
    steps,
    "playing",
    true,
  ]);
  assertEquals(secondChanceStep(finishedMatch(0)), 0);
});

Deno.test("a match's time follows its pace", () => {
  const match = matchOf({ levels: [openLevel(5, 99)], variant: { twists: ["rush"] } });
  match.game[POSITION].putFood(match.game.board.cellAt(2, 47), Infinity);
  for (let step = 0; step < 5; step++) match.step();
  assertEquals(Math.round(match.milliseconds), Math.round(2 * 115 + 3 * 115 / 1.04));
});
