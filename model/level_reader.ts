import type { Level } from "./level.ts";
import { everyLine, type Warn } from "./level_lines.ts";
import { checkLength, levelFrom, MAX_LEVEL_BYTES, readOutline } from "./level_text/basic_level.ts";
import {
  doubtSkipped,
  doubtWalls,
  refuseGroupedSize,
  refuseRichText,
} from "./level_text/doubts.ts";
import { findPicture } from "./level_text/find_picture.ts";
import { readPicture, withDrawn } from "./level_text/picture.ts";
import { sizeOn, sizeProblem } from "./level_text/size_line.ts";
import { readTypedExtras, takeExtras, type TypedExtra } from "./level_text/typed_extras.ts";
import { decodeText, tooLarge } from "./text.ts";

export { MAX_LEVEL_BYTES, sizeProblem };

/** DOS ends a text file with this. */
// deno-lint-ignore no-control-regex
const FINAL_CTRL_Z = /\x1a\s*$/;

/** A level, and what had to be assumed to read it. */
export interface ParsedLevel {
  /** The level. */
  readonly level: Level;
  /** Remarks for the level's author, each naming a line. */
  readonly warnings: readonly string[];
}

/** Reads a level file's bytes, in any common encoding. */
export function parseLevelFile(bytes: Uint8Array, source: string, hear?: Warn): ParsedLevel {
  if (bytes.length > MAX_LEVEL_BYTES) throw tooLarge(source, MAX_LEVEL_BYTES);
  return parseLevel(decodeText(bytes, source), source, hear);
}

/**
 * Reads a level's text, as walls or as a picture, or throws an `InputError` that names `source` and the line.
 * A level with no `name=` is named after `source`, less its folder and extension. `hear` gets each
 * warning with its line.
 */
export function parseLevel(text: string, source: string, hear?: Warn): ParsedLevel {
  checkLength(text, source);
  refuseRichText(text, source);
  const warnings: string[] = [];
  const warn: Warn = (warning) => {
    warnings.push(warning.message);
    hear?.(warning);
  };
  const typed: TypedExtra[] = [];
  const all = everyLine(text.replace(/^\ufeff/, "").replace(FINAL_CTRL_Z, ""), source).map((line) =>
    takeExtras(line, typed, warn)
  );
  const lines = all.filter(({ isEmpty }) => !isEmpty), found = findPicture(all, warn);
  const sizeLine = found ? found.sizeLine : lines.find(sizeOn);
  if (sizeLine) refuseGroupedSize(sizeLine);
  const picture = found && readPicture(found.rows, sizeLine && sizeOn(sizeLine), sizeLine);
  const outline = picture ?? readOutline(lines, source, warn);
  for (const doubt of picture ? [] : [doubtWalls, doubtSkipped]) doubt(all, outline, warn);
  const level = levelFrom(outline, (board) => {
    const extras = readTypedExtras(typed, board, outline.line, warn);
    return picture ? withDrawn(extras, picture, /\.gnl$/i.test(source)) : extras;
  }, source);
  return { level, warnings };
}
