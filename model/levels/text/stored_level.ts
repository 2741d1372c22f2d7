import type { Level } from "../level.ts";
import { parseBasicLevel } from "./basic_level.ts";
import { withBasicPieces } from "./puzzle_text.ts";

/** The text of a level as rules 1 read it, to which `portal=` meant nothing. */
export function withoutPortals(text: string): string {
  return text.replace(
    /"(?:[^"\n]|"")*"|(?<![\w=-])(portal)=/gi,
    (whole, key) => key ? `old-${whole}` : whole,
  );
}

/** Reads a level as `formatLevel` writes it, puzzle or not. */
export function parseWrittenLevel(text: string, source: string): Level {
  return withBasicPieces(parseBasicLevel(text, source), text, source);
}
