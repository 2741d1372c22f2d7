import { InputError } from "../../base/input_error.ts";
import { grouped, printable } from "../../base/text.ts";
import { MAX_CELLS } from "../../game/board.ts";
import { type Line, wholeNumber } from "./lines.ts";

/** What a refusal of a size line says that it wanted. */
export const EXPECTED_SIZE =
  'Expected the size as two whole numbers, width then height, as in "20 11".';

/** What is wrong with a board size, if anything. */
export function sizeProblem(width: number, height: number): string | undefined {
  if (width < 1 || height < 1) {
    const fault = width < 0 || height < 0 ? "negative" : "zero";
    return `the size is ${fault}. Expected a width and a height of at least 1.`;
  }
  if (width * height <= MAX_CELLS) return undefined;
  return `the board is too large. Expected at most ${grouped(MAX_CELLS)} cells.`;
}

function sizeFields(line: Line): string[] {
  const [first, ...rest] = line.fields();
  const fields = [...first.split(/(?<=[\d.])[x×]/i), ...rest].filter(Boolean);
  if (/^[x×]$/i.test(fields[1] ?? "")) fields.splice(1, 1);
  return fields;
}

/** The size that a line gives, if it gives one. */
export function sizeOn(line: Line): [number, number] | undefined {
  const [width, height] = sizeFields(line).map(wholeNumber);
  return width === undefined || height === undefined ? undefined : [width, height];
}

/** Passes over titles, but not over a mistyped size: the first wall would be taken for the size. */
export function findSizeLine(lines: readonly Line[], source: string): number {
  if (lines.length === 0) {
    throw new InputError(`${printable(source)}: the file is empty. ${EXPECTED_SIZE}`);
  }
  const index = lines.findIndex(sizeOn);
  const looksLikeWall = index >= 0 &&
    lines[index].fields().slice(0, 4).filter((f) => wholeNumber(f) !== undefined).length === 4;
  const mistyped = lines.slice(0, Math.max(index, 0)).find((title) => {
    const fields = sizeFields(title);
    const numeric = fields.filter((field) => /\d/.test(field));
    const nearlyNumbers = fields.slice(0, 2).every((field) => /^[-+.\dOoIl]+$/.test(field));
    return title.hasNumber && nearlyNumbers && (fields.length > 1 || looksLikeWall) ||
      looksLikeWall && title.hasNumber && (numeric.length > 1 || numeric[0] === fields[0]);
  });
  if (index >= 0 && !mistyped) return index;
  const suspect = mistyped ?? lines.find((line) => line.hasNumber) ?? lines[0];
  throw suspect.refusal(
    `this is not a board size, nor a picture with # or X for wall. ${EXPECTED_SIZE}`,
  );
}
