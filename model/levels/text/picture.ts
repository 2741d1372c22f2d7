// Reads a level that is drawn as text.
import { type Direction, DIRECTIONS, opposite, type Point } from "../../base/geometry.ts";
import type { InputError } from "../../base/input_error.ts";
import { count, grouped, SAVE_AS_UTF_8, UNDECODED } from "../../base/text.ts";
import { Board } from "../../game/board.ts";
import { PUZZLE_GLYPHS, PUZZLE_PIECE_NAMES } from "../../rules/puzzle/pieces.ts";
import type { Start } from "../../rules/rule_set.ts";
import { MAX_SEATS } from "../../rules/snake/rule_set.ts";
import { mergeWalls } from "../wall_merge.ts";
import type { Outline } from "./basic_level.ts";
import type { Extras } from "./extras.ts";
import type { Line, Refuse, Warn } from "./lines.ts";
import type { WrittenPiece } from "./puzzle_text.ts";
import { sizeOn } from "./size_line.ts";

/** A wall: `#`, `X`, or a box-drawing or block character. */
export const WALL_GLYPH = /[#Xx\u2500-\u259f]/;

/** Anything that a picture may hold. The lower-case letters are a body, an apple and the items. */
export const GLYPH = /[#Xx\u2500-\u259f.· \u00a0S@^>v<▲▶▼◀△▷▽◁►◄↑→↓←Osfgh]/;

/** What only a puzzle's picture may hold. */
export const PIECE_GLYPH = /[EckDpG]/;

const ARROWS: Readonly<Record<Direction, string>> = {
  N: "^▲△↑",
  E: ">▶▷►→",
  S: "v▼▽↓",
  W: "<◀◁◄←",
};

/** More walls than this would not fit a level file, which is how a level is stored. */
const MAX_WALLS = 50_000;

/** A picture's walls, and what else it shows. */
export interface Picture extends Outline {
  /** The glyph of each cell, row by row. */
  readonly cells: readonly string[];
  /** The line of each row. */
  readonly rows: readonly Line[];
  /** The error that refuses the file because of a cell. */
  refusalAt(cell: number, problem: string): Error;
}

/** Reads the rows of a picture, which must have the size that is given, if one is. */
export function readPicture(
  lines: readonly Line[],
  sizeLine: Line | undefined,
  warn: Warn,
  refuse: Refuse,
  hasTypedExit: boolean,
): Picture | undefined {
  const isGrid = /^[\s"]*\d/.test(lines[0].text);
  const size = sizeLine && sizeFor(lines, sizeLine, warn);
  sizeLine ??= lines[0];
  const { rows, columnOf } = cellsOf(
    lines.map((line) => isGrid ? line.content : line.text),
    isGrid,
    size?.[0],
  );
  const width = size?.[0] ??
    Math.min(commonest(rows.map((row) => row.length)) || 1, drawnWidth(rows));
  const height = rows.length;
  const refusal = (x: number, y: number, problem: string): InputError =>
    lines[y].refusal(`column ${columnOf(x)}: ${problem}`);
  const isPuzzle = hasTypedExit ||
    !isNibbles(lines) && rows.some((row) => row.includes(PUZZLE_GLYPHS.exit));
  const cells = rows.flatMap((written, y) => {
    const row = written.slice(width).join("").trim() === "" ? written.slice(0, width) : written;
    const glyphs = isGrid ? row.map((digit) => ".X"[Number(digit)] ?? digit) : row;
    const x = glyphs.findIndex((glyph) =>
      !GLYPH.test(glyph) && !(isPuzzle && PIECE_GLYPH.test(glyph))
    );
    if (x < 0 && row.length === width) return glyphs;
    const expected = `Expected ${grouped(width)}, ${
      size ? "as the size line says" : "like the others"
    }.`;
    refuse(
      x >= 0 ? refusal(x, y, unknownGlyph(row[x], isGrid, isPuzzle, lines)) : refusal(
        Math.min(row.length, width),
        y,
        `this row has ${count(row.length, "cell")}. ${expected}`,
      ),
    );
    return [];
  });
  if (size && size[1] !== height) {
    throw sizeLine.refusal(
      `the picture has ${count(height, "row")}. Expected ${grouped(size[1])}, as this line says.`,
    );
  }
  // A row was refused, and the rest is no board.
  if (cells.length < width * height) return undefined;
  const walls = mergeWalls(
    Uint8Array.from(cells, (glyph) => Number(WALL_GLYPH.test(glyph))),
    width,
  );
  if (walls.length > MAX_WALLS) {
    throw sizeLine.refusal(
      `the picture has too many separate walls. The limit is ${grouped(MAX_WALLS)}.`,
    );
  }
  const refusalAt = (cell: number, problem: string): Error =>
    refusal(cell % width, Math.floor(cell / width), problem);
  return { width, height, walls, line: sizeLine, rows: lines, cells, refusalAt };
}

/** The size on a line, the other way round if only that fits the picture. */
function sizeFor(rows: readonly Line[], sizeLine: Line, warn: Warn): [number, number] {
  const [width, height] = sizeOn(sizeLine)!;
  const across = commonest(rows.map(({ text }) => [...text.trim()].length));
  if (width === height || rows.length !== width || across !== height) return [width, height];
  warn(
    sizeLine.warning(
      `the size is the other way round, and was read as ${height}x${width}. The width comes first.`,
    ),
  );
  return [height, width];
}

/** Spaces after a wall that closes the right side are no column. */
function drawnWidth(rows: readonly string[][]): number {
  const width = rows.reduce(
    (most, row) => Math.max(most, row.findLastIndex((glyph) => glyph !== " ") + 1),
    1,
  );
  return rows.every((row) => WALL_GLYPH.test(row[width - 1] ?? "")) ? width : Infinity;
}

/** A spreadsheet's row as its cells, a blank one being floor. Undefined for any other line. */
export function sheetCells(text: string): string[] | undefined {
  return /^[^,;\t]?([,;\t][^,;\t]?)+$/u.test(text)
    ? text.split(/[,;\t]/).map((cell) => cell || " ")
    : undefined;
}

/** Whether a row has so many cells, and only white space after them. */
export function fillsWidth(cells: readonly string[], width: number): boolean {
  return cells.length >= width && cells.slice(width).join("").trim() === "";
}

/** Takes away what all rows are indented by, and any separator that stands between all cells. */
function cellsOf(
  texts: readonly string[],
  isGrid: boolean,
  width: number | undefined,
): { rows: string[][]; columnOf(x: number): number } {
  if (!isGrid && texts.every(sheetCells)) {
    return {
      rows: texts.map((text) => sheetCells(text)!),
      columnOf: (x) => x + 1,
    };
  }
  const isWhole = !isGrid && width !== undefined &&
    texts.every((text) => fillsWidth([...text], width));
  const indent = isWhole
    ? 0
    : texts.reduce((least, text) => Math.min(least, `${text}.`.search(/\S/)), Infinity);
  const rows = texts.map((text) => text.slice(indent));
  const isSpaced = !isWhole && rows.every((row) => /^.([ \t,;].)+\s*$/u.test(row));
  const withoutSeparators = (row: string): string => {
    if (isGrid) return row.replace(/[\s,;"]/g, "");
    return isSpaced ? row.trimEnd().replace(/(.)[ \t,;]/gu, "$1") : row;
  };
  return {
    rows: rows.map((row) => [...withoutSeparators(row)]),
    columnOf: (x) => indent + x * (isSpaced ? 2 : 1) + 1,
  };
}

function commonest(values: readonly number[]): number {
  const uses = new Map<number, number>();
  for (const value of values) uses.set(value, (uses.get(value) ?? 0) + 1);
  return [...uses].reduce((best, other) => other[1] > best[1] ? other : best)[0];
}

function isNibbles(lines: readonly Line[]): boolean {
  return lines.some(({ text }) => /[━┃]/.test(text));
}

function unknownGlyph(
  glyph: string,
  isGrid: boolean,
  isPuzzle: boolean,
  lines: readonly Line[],
): string {
  if (glyph === UNDECODED) return `the picture ${SAVE_AS_UTF_8}`;
  if (isGrid) return `"${glyph}" is not part of a grid. Expected 1 for wall or 0 for floor.`;
  if (/[A-Za-z+]/.test(glyph) && isNibbles(lines)) {
    return `"${glyph}" is part of a warp of GNOME Nibbles, which Snake can't read. Make it floor, and add a portal=.`;
  }
  if (PIECE_GLYPH.test(glyph)) {
    return `"${glyph}" is not part of a picture that has no exit. A puzzle needs an E.`;
  }
  const meant = PUZZLE_PIECE_NAMES.find((name) =>
    PUZZLE_GLYPHS[name].toLowerCase() === glyph.toLowerCase()
  );
  const pieces = PUZZLE_PIECE_NAMES.map((name) => `${PUZZLE_GLYPHS[name]} ${name}`).join(", ");
  const otherwise = isPuzzle ? ` A puzzle also has ${pieces}.` : "";
  const advice = meant ? ` A puzzle's ${meant} is ${PUZZLE_GLYPHS[meant]}.` : otherwise;
  return `${
    glyph === "\t" ? "a tab" : `"${glyph}"`
  } is not part of a picture. Expected # or X for wall, . or a space for floor, and S, @ or an arrowhead for a start.${advice}`;
}

/** Extras with a picture's starts and portals added. Where a key says the same, the key holds. */
export function withDrawn(extras: Extras, picture: Picture, origin?: "nibbles" | "nsnake"): Extras {
  const { cells, width, height } = picture;
  const pointOf = (cell: number): Point => [cell % width, Math.floor(cell / width)];
  const cellsWhere = (test: (glyph: string, cell: number) => boolean): number[] =>
    cells.flatMap((glyph, cell) => test(glyph, cell) ? [cell] : []);
  const given = extras.portals?.flat().map(([x, y]) => y * width + x);
  const ends = cellsWhere((glyph, cell) => glyph === "O" && !given?.includes(cell));
  if (ends.length !== 0 && ends.length !== 2) {
    throw picture.refusalAt(
      ends.at(-1)!,
      `nothing says where this portal leads. Expected two O, or a portal= for each pair.`,
    );
  }
  const isOnEdge = (cell: number): boolean =>
    pointOf(cell).some((at, axis) => at === 0 || at === [width, height][axis] - 1);
  // Nibbles' worms come back in through any gap in the border.
  const wrap = extras.wrap ||
    origin === "nibbles" && cells.some((glyph, cell) => !WALL_GLYPH.test(glyph) && isOnEdge(cell));
  const heads = cellsWhere((glyph) => /[S@]/.test(glyph) || arrowOf(glyph) !== undefined);
  if (heads.length > MAX_SEATS) {
    throw picture.refusalAt(heads[MAX_SEATS], `one start too many. Expected at most ${MAX_SEATS}.`);
  }
  const board = new Board({ ...picture, wrap });
  const drawn = heads.map((cell): Start => {
    const [x, y] = pointOf(cell);
    return {
      x,
      y,
      heading: arrowOf(cells[cell]) ?? (origin === "nsnake" ? "E" : headingAt(cell, board, cells)),
    };
  });
  return {
    ...extras,
    wrap,
    starts: extras.starts.length > 0 ? extras.starts : drawn,
    ...ends.length > 0 &&
      { portals: [...extras.portals ?? [], [pointOf(ends[0]), pointOf(ends[1])]] },
  };
}

/** Some typed pieces, and if there is an exit, the others that a picture shows. */
export function withDrawnPieces(
  typed: readonly WrittenPiece[],
  { cells, width, rows }: Picture,
): WrittenPiece[] {
  if (!cells.includes(PUZZLE_GLYPHS.exit) && !typed.some(({ key }) => key === "exit")) {
    return [...typed];
  }
  const said = new Set(typed.map(({ key, value }) => `${key}=${value}`));
  const drawn = cells.flatMap((glyph, cell) => {
    const key = PUZZLE_PIECE_NAMES.find((name) => PUZZLE_GLYPHS[name] === glyph);
    const y = Math.floor(cell / width);
    const value = `${cell % width},${y}`;
    return key && !said.has(`${key}=${value}`) ? [{ line: rows[y], key, value }] : [];
  });
  return [...typed, ...drawn];
}

function arrowOf(glyph: string): Direction | undefined {
  return DIRECTIONS.find((way) => ARROWS[way].includes(glyph));
}

/** Away from its body, if one is drawn; and else with three free cells ahead, or the most. North is preferred. */
function headingAt(head: number, board: Board, cells: readonly string[]): Direction {
  const worth = (way: Direction): number => {
    let room = 0;
    for (
      let cell = board.next(head, way);
      room < 3 && board.isOpen(cell) && cells[cell] !== "s";
      room++
    ) cell = board.next(cell, way);
    return room + (cells[board.next(head, opposite(way))] === "s" ? 4 : 0);
  };
  return DIRECTIONS.reduce((best, way) => worth(way) > worth(best) ? way : best);
}
