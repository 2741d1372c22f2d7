import { formatLevel } from "../levels/text/writer.ts";
import type { Replay } from "../matches/match.ts";
import { rulesVersionOf } from "../matches/modes/modes.ts";

/** Whether one replay is another played on, or the same: alike in setup and in the earlier's steps. */
export function continues(later: Replay, earlier: Replay): boolean {
  return later.steps >= earlier.steps && setupText(later) === setupText(earlier) &&
    earlier.turns.every((turns, seat) => {
      const others = later.turns[seat];
      return (others[turns.length]?.step ?? Infinity) >= earlier.steps &&
        turns.every(({ step, direction }, i) =>
          others[i]?.step === step && others[i].direction === direction
        );
    });
}

function setupText({ setup }: Replay): string {
  const { mode, speed, seed, seats, day, levels, variant, levelTwists, ruleSet } = setup;
  return JSON.stringify([
    rulesVersionOf(setup),
    mode,
    speed,
    seed,
    seats,
    day,
    variant,
    levelTwists,
    ruleSet,
    levels.map(formatLevel),
  ]);
}
