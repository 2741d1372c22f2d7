// What a Sprint is measured by. All times are whole milliseconds of the match's own clock.
import type { Level } from "../levels/level.ts";
import type { Match, Replay } from "../matches/match.ts";
import { applesToFill, SPRINT_TARGETS } from "../matches/modes/sprint.ts";
import type { Score } from "./high_scores.ts";

/** The splits before the finish. */
const SPLITS = 4;

/** The numbers of apples at which a Sprint's splits are taken, before its finish. */
export function splitApples(level: Level): number[] {
  const target = level.quota ?? applesToFill(level);
  return Array.from(
    { length: SPLITS },
    (_, index) => Math.round(target * (index + 1) / (SPLITS + 1)),
  );
}

/** The time at each of those that it has reached. */
export function splitsOf({ level, bites }: Match): number[] {
  return splitApples(level).flatMap((apples) => bites[apples - 1]?.ms ?? []);
}

/** Its time, if it has reached its target. */
export function timeOf({ status, apples, level, milliseconds }: Match): number | undefined {
  return status === "won" && apples >= (level.quota ?? 0) ? Math.round(milliseconds) : undefined;
}

/** What a table lists of any match. A Sprint that falls short has no score, and so is not listed. */
export function scoreOf(match: Match): Omit<Score, "id" | "name" | "date"> {
  const { score, apples, setup: { mode, speed }, pausedAt } = match;
  const time = timeOf(match);
  if (mode !== "sprint") return { score, apples, speed };
  if (time === undefined) return { score: 0, apples, speed };
  return { score, apples, speed, time, splits: splitsOf(match), paused: pausedAt !== undefined };
}

/** A Sprint as a run to each smaller target that it has passed, the largest first. */
export function shorterRuns(match: Match): Replay[] {
  const { setup, level, bites, pausedAt = Infinity, assisted } = match;
  const passed = SPRINT_TARGETS.filter((target) =>
    setup.mode === "sprint" && target < (level.quota ?? applesToFill(level)) &&
    target <= bites.length
  );
  return passed.reverse().map((quota) => {
    const { steps } = bites[quota - 1];
    return {
      setup: { ...setup, levels: [{ ...level, quota }] },
      steps,
      turns: [[...match.turnsOf(0)].filter(({ step }) => step < steps)],
      assisted,
      ...pausedAt < steps && { pausedAt },
    };
  });
}
