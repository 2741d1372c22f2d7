import type { Level } from "../model/levels/level.ts";
import { parseLevel } from "../model/levels/text/reader.ts";
import crossroads from "./crossroads.txt" with { type: "text" };
import moat from "./moat.txt" with { type: "text" };
import shortcut from "./shortcut.txt" with { type: "text" };
import twinrooms from "./twinrooms.txt" with { type: "text" };

/** The text of each level that is built round portals, by name, gentlest first. */
const PORTAL_LEVEL_TEXTS: Readonly<Record<string, string>> = {
  shortcut,
  twinrooms,
  moat,
  crossroads,
};

/** The levels that are built round portals. */
export function portalLevels(): Level[] {
  return Object.entries(PORTAL_LEVEL_TEXTS).map(([name, text]) => parseLevel(text, name).level);
}
