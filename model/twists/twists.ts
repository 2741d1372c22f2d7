import { bonus } from "./bonus.ts";
import { dark } from "./dark.ts";
import { peaceful } from "./peaceful.ts";
import { rush } from "./rush.ts";
import { twin } from "./twin.ts";
import type { Twist } from "./twist.ts";
import { walls } from "./walls.ts";
import { warp } from "./warp.ts";
import { winged } from "./winged.ts";

/** Every twist, in the order in which they act. Heads move first, so the rest can keep clear of them. */
export const TWISTS: readonly Twist[] = [twin, warp, peaceful, walls, bonus, winged, rush, dark];

/** Their names, in alphabetical order. */
export const TWIST_NAMES: readonly string[] = TWISTS.map(({ name }) => name).sort();

/** The twists with these names, in the order in which they act. */
export function twistsNamed(names: readonly string[] = []): Twist[] {
  const unknown = names.find((name) => !TWIST_NAMES.includes(name));
  if (unknown !== undefined) throw new RangeError(`There is no twist "${unknown}".`);
  return TWISTS.filter(({ name }) => names.includes(name));
}
