import { MAX_SEED, Random } from "../../../base/random.ts";
import type { Speed } from "../../../game/rules.ts";
import { type Level } from "../../../levels/level.ts";
import type { Mode, Setup } from "../mode.ts";
import { dailyDrawnBy } from "./drawn.ts";

/** Keeps these draws apart from those of the Daily of rules 1. */
const STREAM = 3;

const SPEED_LOTS: readonly Speed[] = ["relaxed", "normal", "normal", "normal", "fast", "turbo"];

/** How many twists a day has. */
const AMOUNT_LOTS: readonly number[] = [0, 1, 1, 2];

/** Named here, so that a twist added later changes no day's game. */
const TWIST_LOTS: readonly string[] = ["bonus", "dark", "rush", "twin", "walls", "warp", "winged"];

/** The game of a day, given as YYYY-MM-DD. A day that is fast, or gets so, has no `cruel` level. */
export function dailySetupRules3(
  day: string,
  gentle: readonly Level[],
  cruel: readonly Level[] = [],
): Setup {
  const random = new Random(Number(day.replaceAll("-", "")), STREAM);
  const rest = [...TWIST_LOTS];
  const pick = <T>(lots: readonly T[]): T => lots[random.below(lots.length)];
  const seed = random.below(MAX_SEED + 1);
  const speed = pick(SPEED_LOTS);
  const twists = Array.from(
    { length: pick(AMOUNT_LOTS) },
    () => rest.splice(random.below(rest.length), 1)[0],
  ).sort();
  const isFast = speed === "fast" || speed === "turbo" || twists.includes("rush");
  return {
    mode: "daily",
    levels: [pick(isFast ? gentle : [...gentle, ...cruel])],
    speed,
    seed,
    seats: 1,
    day,
    rulesVersion: 3,
    ...twists.length > 0 && { variant: { twists } },
  };
}

/** The Daily under rules 3: the date also picks up to two twists. */
export const dailyRules3: Mode = dailyDrawnBy(dailySetupRules3);
