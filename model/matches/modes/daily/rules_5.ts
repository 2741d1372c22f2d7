import { MAX_SEED, Random } from "../../../base/random.ts";
import type { Speed } from "../../../game/rules.ts";
import type { Level } from "../../../levels/level.ts";
import type { Mode, Setup } from "../mode.ts";
import { dailyDrawnBy } from "./drawn.ts";

/** The Monday from which the Daily is this one. */
export const FIRST_DAY_OF_RULES_5 = "2027-01-04";

const STREAM = 5;

/** Named here, so that a twist added later changes no day's game. */
const MILD = ["bonus", "keys", "poison", "shield", "walls", "warp", "winged"];
const HARSH = ["arrows", "crates", "dark", "mines", "mirror", "rush", "statue", "twin"];

/** Pairs that get in each other's way: one needs room, time or light that the other takes. A change would change past Dailies. */
const CLASHES = [
  ["crates", "arrows"],
  ["crates", "rush"],
  ["crates", "statue"],
  ["crates", "mirror"],
  ["mirror", "dark"],
  ["mirror", "statue"],
  ["warp", "dark"],
];

/** Whether some twists include such a pair. */
export function hasClash(twists: readonly string[]): boolean {
  return CLASHES.some((pair) => pair.every((one) => twists.includes(one)));
}

/** Each day's speed and the lots that its twists come from, from Sunday. */
const WEEK: readonly (readonly [Speed, ...string[][]])[] = [
  ["fast", HARSH, HARSH, MILD],
  ["relaxed", MILD],
  ["normal", MILD],
  ["normal", HARSH],
  ["normal", HARSH, MILD],
  ["fast", HARSH, MILD],
  ["fast", HARSH, HARSH],
];

/** The game of a day, given as YYYY-MM-DD. It gets harder from Monday to Sunday. */
export function dailySetupRules5(day: string, levels: readonly Level[]): Setup {
  const random = new Random(Number(day.replaceAll("-", "")), STREAM);
  const pick = <T>(lots: readonly T[]): T => lots[random.below(lots.length)];
  const seed = random.below(MAX_SEED + 1);
  const [speed, ...lots] = WEEK[new Date(day).getUTCDay()];
  const twists: string[] = [];
  const fits = (name: string): boolean =>
    !twists.includes(name) &&
    !hasClash([...twists, name]);
  for (const lot of lots) twists.push(pick(lot.filter(fits)));
  return {
    mode: "daily",
    levels: [pick(levels)],
    speed,
    seed,
    seats: 1,
    day,
    rulesVersion: 5,
    variant: { twists: twists.sort() },
  };
}

/** The Daily under rules 5. */
export const dailyRules5: Mode = dailyDrawnBy(dailySetupRules5);
