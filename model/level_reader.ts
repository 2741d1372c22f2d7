import { Board, MAX_CELLS } from "./board.ts";
import { InputError } from "./input_error.ts";
import type { Level } from "./level.ts";
import { parseExtras } from "./level_extras.ts";
import { type Line, splitLines, wholeNumber } from "./level_lines.ts";
import { readWalls } from "./level_walls.ts";
import { cleanName, decodeText, grouped, printable, tooLarge } from "./text.ts";

/** The largest level file: 1 MB. */
export const MAX_LEVEL_BYTES = 1024 * 1024;

/** A level, and what had to be assumed to read it. */
export interface ParsedLevel {
  /** The level. */
  readonly level: Level;
  /** Remarks for the level's author, each naming a line. */
  readonly warnings: readonly string[];
}

const EXPECTED_SIZE = 'Expected the size as two whole numbers, width then height, as in "20 11".';

/** Reads a level file's bytes, in any common encoding. */
export function parseLevelFile(bytes: Uint8Array, source: string): ParsedLevel {
  if (bytes.length > MAX_LEVEL_BYTES) throw tooLarge(source, MAX_LEVEL_BYTES);
  return parseLevel(decodeText(bytes, source), source);
}

/**
 * Reads a level's text, or throws an `InputError` that names `source` and the line.
 * A level with no `name=` is named after `source`, less its folder and extension.
 */
export function parseLevel(text: string, source: string): ParsedLevel {
  // Writing a level out adds a name that its file may not have had.
  if (text.length > MAX_LEVEL_BYTES + 2048) throw tooLarge(source, MAX_LEVEL_BYTES);
  const lines = splitLines(text, source);
  const first = findSizeLine(lines, source), sizeLine = lines[first];
  const [width, height] = sizeOn(sizeLine)!;
  const problem = sizeProblem(width, height);
  if (problem) throw sizeLine.refusal(problem);

  const warnings: string[] = [], [, , x2 = -1, y2 = -1] = sizeLine.fields().map(wholeNumber);
  if (x2 >= width && y2 >= height) {
    warnings.push(
      sizeLine.describe(
        `this looks like a wall, but was read as the size, ${width}x${height}. ${EXPECTED_SIZE}`,
      ),
    );
  }
  const wallLines = lines.slice(first + 1).filter((line) => line.hasNumber);
  const walls = readWalls(wallLines, width, height, (warning) => warnings.push(warning));
  const board = new Board({ width, height, walls, wrap: false });
  const extras = parseExtras(sizeLine, board),
    portals = extras.portals?.flat().map((end) => board.cellAt(...end));
  let open = 0;
  while (open < board.size && (board.isWall(open) || portals?.includes(open))) open++;
  if (open === board.size) {
    throw sizeLine.refusal("the walls leave no free cell. Expected at least one, for the snake.");
  }
  const stem = source.split(/[\\/]/).at(-1)!.replace(/\.[^.]*$/, "");
  const name = cleanName(stem) || "untitled";
  return { level: { name, width, height, walls, ...extras }, warnings };
}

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

function sizeOn(line: Line): [number, number] | undefined {
  const [width, height] = sizeFields(line).map(wholeNumber);
  return width === undefined || height === undefined ? undefined : [width, height];
}

/** Passes over titles, but not over a mistyped size: the first wall would be taken for the size. */
function findSizeLine(lines: readonly Line[], source: string): number {
  if (lines.length === 0) {
    throw new InputError(`${printable(source)}: the file is empty. ${EXPECTED_SIZE}`);
  }
  const index = lines.findIndex(sizeOn);
  const looksLikeWall = index >= 0 &&
    lines[index].fields().slice(0, 4).filter((f) => wholeNumber(f) !== undefined).length === 4;
  const mistyped = lines.slice(0, Math.max(index, 0)).find((title) => {
    const fields = sizeFields(title), numeric = fields.filter((field) => /\d/.test(field));
    const nearlyNumbers = fields.slice(0, 2).every((field) => /^[-+.\dOoIl]+$/.test(field));
    return title.hasNumber && nearlyNumbers && (fields.length > 1 || looksLikeWall) ||
      looksLikeWall && title.hasNumber && (numeric.length > 1 || numeric[0] === fields[0]);
  });
  if (index >= 0 && !mistyped) return index;
  const suspect = mistyped ?? lines.find((line) => line.hasNumber) ?? lines[0];
  throw suspect.refusal(`this is not a board size. ${EXPECTED_SIZE}`);
}
