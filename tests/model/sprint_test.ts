import { assert, assertEquals } from "@std/assert";
import { openLevel } from "../../model/levels/level.ts";
import { solve } from "../../model/players/autopilot/solve.ts";
import { Ghost } from "../../model/replays/ghost.ts";
import { playReplay } from "../../model/replays/playback.ts";
import { parseReplay } from "../../model/replays/reader.ts";
import { formatReplay } from "../../model/replays/writer.ts";
import { scoreOf, shorterRuns, timeOf } from "../../model/scores/sprint_times.ts";
import { tableOf } from "../../model/scores/table_id.ts";
import { levelOf, sprinted, sprintSetup } from "../support/games.ts";
import { playLate } from "../support/late_player.ts";

Deno.test("a Sprint ends at its target, and its time is its steps on its own clock", () => {
  const match = sprinted(25);
  const { time, splits, paused } = scoreOf(match);
  assertEquals([match.status, match.apples, match.game.snakes[0].length], ["won", 25, 28]);
  assertEquals([time, paused], [match.steps * 115, false]);
  assertEquals(splits, [5, 10, 15, 20].map((apples) => match.bites[apples - 1].steps * 115));
  assertEquals(
    scoreOf(playReplay(parseReplay(formatReplay(match.replay()), "run"))),
    scoreOf(match),
  );
  const rushed = sprinted(25, { variant: { twists: ["rush"] } });
  assert(Number.isInteger(timeOf(rushed)) && timeOf(rushed) < 0.8 * rushed.steps * 115);
});

Deno.test("a Sprint counts for each smaller target, which a later pause does not touch", () => {
  const match = sprinted(undefined, { levels: [openLevel(10, 9)] });
  match.pausedAt = match.bites[24].steps;
  const runs = shorterRuns(match).map((replay) => scoreOf(playReplay(replay)));
  assertEquals(runs.map(({ apples, time, paused }) => [apples, time, paused]), [
    [50, match.bites[49].ms, true],
    [25, match.bites[24].ms, false],
  ]);
});

Deno.test("each setup of a Sprint has a table, and no easier game has one", async () => {
  const idOf = async (quota, changes) => (await tableOf(sprintSetup(quota, changes)))?.id;
  const ranked = await Promise.all([
    ...[25, 50, 100, undefined].map((quota) => idOf(quota)),
    ...[{ speed: "fast" }, { variant: { apples: 3 } }, { variant: { twists: ["twin"] } }].map((
      one,
    ) => idOf(25, one)),
    idOf(25, { levels: [openLevel(24, 21)] }),
  ]);
  assertEquals(new Set(ranked.filter(Boolean)).size, 8);
  for (
    const [quota, changes] of [
      [24],
      [100, { levels: [openLevel(10, 9)] }],
      ...["5 5", "17 15 wrap=yes", "17 15 start=1,1,E"].map((
        text,
      ) => [25, { levels: [levelOf(text)] }]),
      ...[{ apples: 9 }, { growth: 3 }, { length: 1 }, { twists: ["peaceful"] }].map((
        variant,
      ) => [25, { variant }]),
    ]
  ) assertEquals(await idOf(quota, changes), undefined);
});

Deno.test("a ghost's lead is in the game's own time, which rush shortens", () => {
  const setup = sprintSetup(25, { variant: { twists: ["rush"] } });
  const ghost = new Ghost(solve(setup).match.replay());
  const own = playLate(setup, 0, (match) => ghost.follow(match));
  const other = playReplay(ghost.replay);
  assertEquals([own.apples, ghost.split.leadMs], [25, timeOf(other) - timeOf(own)]);
  assert(ghost.split.leadMs !== (other.steps - own.steps) * 115);
});
