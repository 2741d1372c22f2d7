import { InputError } from "../input_error.ts";
import type { Level } from "../level.ts";
import { parseBasicLevel } from "./basic_level.ts";

/** The text of a level as release 1 read it, to which `portal=` meant nothing. */
export function withoutPortals(text: string): string {
  return text.replace(
    /"(?:[^"\n]|"")*"|(?<![\w=-])(portal)=/gi,
    (whole, key) => key ? `old-${whole}` : whole,
  );
}

/** Reads a saved level. Release 1 let any `portal=` through, and such a level must still open. */
export function parseStoredLevel(text: string): Level {
  try {
    return parseBasicLevel(text, "untitled");
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return parseBasicLevel(withoutPortals(text), "untitled");
  }
}
