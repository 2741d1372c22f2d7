import type { InputError } from "../../base/input_error.ts";
import type { Level } from "../level.ts";
import { checkLength, levelFrom, MAX_LEVEL_BYTES, readOutline } from "./basic_level.ts";
import { doubtWalls, refuseGroupedSize, refuseOtherKinds, withNumbersParted } from "./doubts.ts";
import { doubtBodies } from "./drawn_bodies.ts";
import { findPicture, nsnakeRows } from "./find_picture.ts";
import { everyLine, Line, LineError, type Refuse, type Warn } from "./lines.ts";
import { readPicture, withDrawn, withDrawnPieces } from "./picture.ts";
import { withPieces } from "./puzzle_text.ts";
import { sizeOn, sizeProblem } from "./size_line.ts";
import { accountFor } from "./skipped.ts";
import { piecesAmong, readTypedExtras, takeExtras, type TypedExtra } from "./typed_extras.ts";

export { MAX_LEVEL_BYTES, sizeProblem };

/** DOS ends a text file with this. */
// deno-lint-ignore no-control-regex
const FINAL_CTRL_Z = /\x1a\s*$/;

/** Reading stops after so many errors, and says no more after so many warnings. */
const MAX_REMARKS = 100;

/** A level, and what had to be assumed to read it. */
export interface ParsedLevel {
  /** The level. */
  readonly level: Level;
  /** Remarks for the level's author, each naming a line. */
  readonly warnings: readonly string[];
}

/**
 * Reads a level's text, as walls or as a picture, or throws an `InputError` that names `source` and the line.
 * A level with no `name=` is named after `source`, less its folder and extension. `hear` gets each
 * warning with its line.
 */
export function parseLevel(text: string, source: string, hear?: Warn): ParsedLevel {
  checkLength(text, source);
  refuseOtherKinds(text, source);
  const warnings: string[] = [];
  const errors: InputError[] = [];
  const warn: Warn = (warning) => {
    if (warnings.push(warning.message) <= MAX_REMARKS) hear?.(warning);
  };
  const refuse: Refuse = (error) => {
    if (errors.push(error) > MAX_REMARKS) throw errors.pop();
  };
  try {
    const lines = everyLine(text.replace(/^\ufeff/, "").replace(FINAL_CTRL_Z, ""), source);
    const level = readLines(lines.map(withNumbersParted), source, warn, refuse);
    if (errors.length === 0) return { level: level!, warnings: warnings.slice(0, MAX_REMARKS) };
  } catch (error) {
    if (errors.length === 0 || !(error instanceof LineError)) throw error;
    errors.push(error);
  }
  const [first, ...others] = errors.sort((a, b) => a.line! - b.line!);
  throw Object.assign(first, { others });
}

/** Gives no level, or a wrong one, if it has refused a line. */
function readLines(written: Line[], source: string, warn: Warn, refuse: Refuse): Level | undefined {
  const isNsnake = nsnakeRows(written) !== undefined;
  const typed: TypedExtra[] = [];
  const all = written.map((line) =>
    isNsnake && /^\s*;/.test(line.text)
      ? new Line(source, line.number, "")
      : takeExtras(line, typed, warn)
  );
  const lines = all.filter(({ isEmpty }) => !isEmpty);
  const found = findPicture(all, warn);
  const sizeLine = found ? found.sizeLine : lines.find(sizeOn);
  if (sizeLine) refuseGroupedSize(sizeLine);
  if (found) {
    const hasTypedExit = typed.some(({ key }) => key === "exit");
    const picture = readPicture(found.rows, sizeLine, warn, refuse, hasTypedExit);
    if (!picture) return undefined;
    const originByName = /\.gnl$/i.test(source) ? "nibbles" : undefined;
    const origin = isNsnake ? "nsnake" : originByName;
    const level = levelFrom(
      picture,
      (board) =>
        withDrawn(readTypedExtras(typed, board, picture.line, warn, refuse), picture, origin),
      source,
    );
    const whole = withPieces(
      level,
      withDrawnPieces(piecesAmong(typed, picture.line), picture),
      warn,
      refuse,
    );
    doubtBodies(whole, picture, warn);
    return whole;
  }
  if (sizeLine) accountFor(all, sizeLine, warn);
  const outline = readOutline(lines, source, warn, refuse);
  doubtWalls(all, outline, warn);
  const level = levelFrom(
    outline,
    (board) => readTypedExtras(typed, board, outline.line, warn, refuse),
    source,
  );
  return withPieces(level, piecesAmong(typed, outline.line), warn, refuse);
}
