import { type Level, sameName } from "../model/level.ts";
import { parseLevel } from "../model/level_text.ts";
import box from "./box.txt" with { type: "text" };
import pillars from "./pillars.txt" with { type: "text" };
import rooms from "./rooms.txt" with { type: "text" };

/** The text of each built-in level by name, gentlest first. */
export const LEVEL_TEXTS: Readonly<Record<string, string>> = { box, pillars, rooms };

/** The level that is used when none is named. */
export const DEFAULT_LEVEL = "box";

/** The built-in level of this name, if there is one. */
export function builtInLevel(name: string): Level | undefined {
  const known = Object.keys(LEVEL_TEXTS).find((other) => sameName(other, name));
  return known === undefined ? undefined : parseLevel(LEVEL_TEXTS[known], known).level;
}

/** Every built-in level, gentlest first. */
export function builtInLevels(): Level[] {
  return Object.keys(LEVEL_TEXTS).map((name) => builtInLevel(name)!);
}
