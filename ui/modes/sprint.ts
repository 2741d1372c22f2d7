import { count, formatTime } from "../../model/base/text.ts";
import { scoreOf, timeOf } from "../../model/scores/sprint_times.ts";
import { classic, describeDeath, timeFigure } from "./classic.ts";
import type { GameMode } from "./mode.ts";

/** How a time compares with another, as in "−1.2" for sooner. */
export function describeGap(ms: number, other: number): string {
  const sign = "−±+"[Math.sign(ms - other) + 1];
  return `${sign}${(Math.abs(ms - other) / 1000).toFixed(2)}`;
}

/** So many apples, or a full board, against the clock. */
export const sprint: GameMode = {
  ...classic,
  name: "sprint",
  setup: (chosen) => ({ mode: "sprint", ...chosen }),
  label: () => "Sprint",
  goal: ({ level: { quota } }) =>
    quota ? `${quota} apples, against the clock` : "Fill the board, against the clock",
  goals: undefined,
  figures(match, best) {
    const { apples, level: { quota } } = match;
    const time = timeOf(match);
    return [
      { icon: "apple", label: "Apples", value: quota ? `${apples}/${quota}` : apples },
      { ...timeFigure(match), ...time && { value: formatTime(time) } },
      ...best?.time
        ? [{ icon: "crown", label: "Best", value: formatTime(best.time) } as const]
        : [],
    ];
  },
  outcome({ match }) {
    const { apples, level: { quota }, game: { snakes: [{ death }] } } = match;
    const { time, paused } = scoreOf(match);
    if (time) {
      const feat = quota ? count(quota, "apple") : "A full board";
      return [formatTime(time), `${feat}${paused ? ", with a pause" : ""}.`];
    }
    const cause = death ? `You ${describeDeath(death)}` : "The board was full";
    return ["Game over", `${cause} after ${count(apples, "apple")}.`];
  },
  scoreLine: ({ apples }) => `${apples}.`,
};
