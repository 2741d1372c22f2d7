import { percentile } from "../bench/measure.ts";
import { playLate, seeds } from "./late_player.ts";

/** The percentage of its turns that are late for the pilot that sets bronze, silver and gold. */
const LATENESS = [15, 5, 1];

/** A level's medals: the median apples of 41 games, but at least 3, and 2 above the medal below. */
export function measuredMedals(level, variant?) {
  let below = 1;
  return LATENESS.map((percent) => {
    const apples = seeds(41).map((seed) =>
      playLate({ levels: [level], seed, variant }, percent).apples
    );
    return below = Math.max(below + 2, percentile(apples, 0.5));
  });
}
