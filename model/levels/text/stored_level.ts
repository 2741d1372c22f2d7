import { InputError } from "../../base/input_error.ts";
import type { Level } from "../level.ts";
import { parseBasicLevel } from "./basic_level.ts";
import { withBasicPieces } from "./puzzle_text.ts";

/** The text of a level as release 1 read it, to which `portal=` meant nothing. */
export function withoutPortals(text: string): string {
  return text.replace(
    /"(?:[^"\n]|"")*"|(?<![\w=-])(portal)=/gi,
    (whole, key) => key ? `old-${whole}` : whole,
  );
}

/** A text from before there were puzzles, changed so that it is still none. */
export function withoutExit(text: string): string {
  return text.replace(
    /"(?:[^"\n]|"")*"|(?:#|\/\/).*|(?<![\w=-])(exit)(?=\s*[=:])/gi,
    (whole, key) => key ? `old-${whole}` : whole,
  );
}

/** Reads a level as `formatLevel` writes it, puzzle or not. */
export function parseWrittenLevel(text: string, source: string): Level {
  return withBasicPieces(parseBasicLevel(text, source), text, source);
}

/** Reads a saved level. Release 1 let any `portal=` through, and such a level must still open. */
export function parseStoredLevel(text: string): Level {
  try {
    return parseWrittenLevel(text, "untitled");
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return parseBasicLevel(withoutPortals(text), "untitled");
  }
}
