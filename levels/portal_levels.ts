// The levels that are not in the catalog, whose 32 release 1 offered. A player may have
// saved a level under one of these names before it was taken, so a saved level comes first.
import { type Level, openLevel, sameName } from "../model/level.ts";
import { parseLevel } from "../model/level_reader.ts";
import { builtInLevel } from "./catalog.ts";
import crossroads from "./crossroads.txt" with { type: "text" };
import moat from "./moat.txt" with { type: "text" };
import shortcut from "./shortcut.txt" with { type: "text" };
import twinrooms from "./twinrooms.txt" with { type: "text" };

/** The text of each level that is built round portals, by name, gentlest first. */
export const PORTAL_LEVEL_TEXTS: Readonly<Record<string, string>> = {
  shortcut,
  twinrooms,
  moat,
  crossroads,
};

const PLAIN_SIZES = [[10, 9], [17, 15], [24, 21]] as const;

/** The levels that are built round portals. */
export function portalLevels(): Level[] {
  return Object.entries(PORTAL_LEVEL_TEXTS).map(([name, text]) => parseLevel(text, name).level);
}

/** Boards with no walls, in three sizes. */
export function plainBoards(wrap: boolean): Level[] {
  return PLAIN_SIZES.map(([width, height]) => {
    const level = openLevel(width, height);
    return wrap ? { ...level, name: `${level.name} wrap`, wrap } : level;
  });
}

/** The one of these levels that has a name, if there is one. */
export function laterLevel(name: string): Level | undefined {
  const known = Object.keys(PORTAL_LEVEL_TEXTS).find((other) => sameName(other, name));
  if (known) return parseLevel(PORTAL_LEVEL_TEXTS[known], known).level;
  return [...plainBoards(false), ...plainBoards(true)].find((level) => sameName(level.name, name));
}

/** The level that comes with the game under a name, in the catalog or here. */
export function shippedLevel(name: string): Level | undefined {
  return builtInLevel(name) ?? laterLevel(name);
}
