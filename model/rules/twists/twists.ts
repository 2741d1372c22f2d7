import { RULES_VERSION } from "../../game/rules.ts";
import { arrows } from "./arrows.ts";
import { bonus } from "./bonus.ts";
import { crates } from "./crates.ts";
import { dark } from "./dark.ts";
import { keys } from "./keys.ts";
import { mines } from "./mines.ts";
import { mirror } from "./mirror.ts";
import { peaceful } from "./peaceful.ts";
import { poison } from "./poison.ts";
import { EARLIER } from "./rules_4/earlier.ts";
import { rush } from "./rush.ts";
import { shield } from "./shield.ts";
import { statue } from "./statue.ts";
import { twin } from "./twin.ts";
import type { Twist } from "./twist.ts";
import { walls } from "./walls.ts";
import { warp } from "./warp.ts";
import { winged } from "./winged.ts";

/**
 * Every twist, in the order in which they act. Those that hide an apple come before any that marks one.
 * Heads move next, so the rest can keep clear of them, and what shortens comes before what trails.
 */
const TWISTS: readonly Twist[] = [
  keys,
  crates,
  twin,
  warp,
  peaceful,
  walls,
  bonus,
  winged,
  rush,
  dark,
  shield,
  poison,
  mines,
  mirror,
  statue,
  arrows,
];

/** Their names, in alphabetical order. */
export const TWIST_NAMES: readonly string[] = TWISTS.map(({ name }) => name).sort();

/** The twists with these names, in the order in which they act, as a version of the rules has them. */
export function twistsNamed(
  names: readonly string[] = [],
  rulesVersion: number = RULES_VERSION,
): Twist[] {
  const unknown = names.find((name) => !TWIST_NAMES.includes(name));
  if (unknown !== undefined) throw new RangeError(`There is no twist "${unknown}".`);
  return TWISTS.filter(({ name }) => names.includes(name)).map((twist) => {
    const isTooNew = (twist.since ?? 2) > rulesVersion;
    return isTooNew && EARLIER.find(({ name }) => name === twist.name) || twist;
  });
}

/** The first version of the rules that has all of some twists. */
export function firstRulesWithTwists(names: readonly string[]): number {
  return Math.max(2, ...twistsNamed(names, 2).map(({ since = 2 }) => since));
}

/** The first version of the rules that has all of them as they are now. */
export function currentRulesOfTwists(names: readonly string[]): number {
  return Math.max(2, ...twistsNamed(names).map(({ since = 2 }) => since));
}
