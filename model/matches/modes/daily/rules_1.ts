import { isDay } from "../../../base/calendar.ts";
import { MAX_SEED, Random } from "../../../base/random.ts";
import type { Speed } from "../../../game/rules.ts";
import { type Level, levelIdentity } from "../../../levels/level.ts";
import { classic } from "../classic.ts";
import type { Mode, Setup } from "../mode.ts";

/** The middling speeds come up twice as often as the extremes. */
const SPEED_LOTS: readonly Speed[] = ["relaxed", "normal", "normal", "fast", "fast", "turbo"];

/** The game of a day, given as YYYY-MM-DD, on one of `levels`. */
export function dailySetup(day: string, levels: readonly Level[]): Setup {
  const random = new Random(Number(day.replaceAll("-", "")));
  const seed = random.below(MAX_SEED + 1);
  const speed = SPEED_LOTS[random.below(SPEED_LOTS.length)];
  return {
    mode: "daily",
    levels: [levels[random.below(levels.length)]],
    speed,
    seed,
    seats: 1,
    day,
  };
}

/** Classic, with everything chosen by the date, and a table for each day. */
export const daily: Mode = {
  ...classic,
  table({ day, levels, speed, seed }) {
    const due = day && isDay(day) && dailySetup(day, levels);
    if (!due || due.speed !== speed || due.seed !== seed) return undefined;
    return { identity: `${day};${levelIdentity(levels[0])}`, title: `daily ${day}` };
  },
};
