// Tells a picture of a level from comments, titles and walls.
import { type Line, type Warn, wholeNumber } from "../level_lines.ts";
import { GLYPH, PIECE_GLYPH, sheetCells, WALL_GLYPH } from "./picture.ts";
import { sizeOn } from "./size_line.ts";

/** A picture's lines, and the size line that goes with it, if there is one. */
export interface FoundPicture {
  /** One for each row of cells. */
  readonly rows: readonly Line[];
  /** The size line. */
  readonly sizeLine?: Line;
}

/** The picture among a file's lines, blank ones too, from which the extras have been taken. */
export function findPicture(lines: readonly Line[], warn: Warn): FoundPicture | undefined {
  const found = findAmong(lines.map(withPiecesAsApples), warn);
  return found && { ...found, rows: found.rows.map(({ number }) => lines[number - 1]) };
}

/** A row of a puzzle would pass for words. A comment such as `# EDGE` is words. */
function withPiecesAsApples(line: Line): Line {
  const { text } = line;
  if (!PIECE_GLYPH.test(text) || /^#+\s+\p{L}{2}[^#.]*$/u.test(text)) return line;
  const masked = text.replace(new RegExp(PIECE_GLYPH, "g"), "f");
  return [...masked].every((glyph) => GLYPH.test(glyph) || ",;\t".includes(glyph))
    ? line.rewritten(masked)
    : line;
}

function findAmong(lines: readonly Line[], warn: Warn): FoundPicture | undefined {
  const numbered = lines.filter((line) => /^[\s,;"]*[+-]?\d/.test(line.content));
  const grid = findGrid(numbered, warn);
  if (grid) return grid;
  const sizeLine = numbered.find(sizeOn);
  if (numbered.some((line) => line !== sizeLine && sizeOn(line))) return undefined;
  const sized = sizeLine && rowsOfSize(lines, sizeLine);
  const [block, ...others] = sized
    ? [sized]
    : blocksIn(lines).filter((rows) => isMeant(rows, sizeLine));
  if (!block) return undefined;
  const gap = others[0] && lines.slice(block.at(-1)!.number, others[0][0].number - 1);
  if (gap?.every(({ text }) => text === "") && widthOf(others[0][0]) === widthOf(block[0])) {
    throw gap[0].refusal(
      "column 1: this row of the picture is empty. Expected rows of one length; write . for floor.",
    );
  }
  if (others[0]) {
    warn(others[0][0].warning("only the first picture was read, and this is another."));
  }
  return { rows: block, sizeLine };
}

/** As many lines as the board is high and each as wide, right after the size line, whatever their glyphs. */
function rowsOfSize(lines: readonly Line[], sizeLine: Line): Line[] | undefined {
  const [width, height] = sizeOn(sizeLine)!, after = lines.slice(sizeLine.number);
  const isRow = (line: Line): boolean =>
    !line.hasNumber && !line.hasWord &&
    (sheetCells(line.text)?.length ?? widthOf(line)) === width;
  const first = after.findIndex(({ text }) => text !== ""),
    rows = after.slice(first, first + height);
  const isWhole = first >= 0 && height > 1 && rows.length === height && rows.every(isRow) &&
    !(after[first + height]?.text && isRow(after[first + height]));
  return isWhole && new Set(rows.map(({ text }) => text).join("")).size > 1 ? rows : undefined;
}

/** Rows of single digits, nearly all 0 or 1. Four to a row are walls, as they have always been. */
function findGrid(
  numbered: readonly Line[],
  warn: Warn,
): FoundPicture | undefined {
  const digitsOf = ({ content }: Line): string => content.replace(/[\s,;"]/g, "");
  const isRow = (line: Line): boolean =>
    /^\d{3,}$/.test(line.content.trim()) || line.fields().every((field) => /^\d$/.test(field));
  const sizeLine = numbered[0]?.fields().length === 2 && sizeOn(numbered[0])
    ? numbered[0]
    : undefined;
  const rows = numbered.slice(sizeLine ? 1 : 0);
  if (rows.length < 2 || !rows.every(isRow)) return undefined;
  const [width, height] = sizeLine ? sizeOn(sizeLine)! : [], cells = digitsOf(rows[0]).length;
  const digits = rows.map(digitsOf).join(""), fits = cells === width || rows.length === height;
  if (digits.replace(/[01]/g, "").length > digits.length / 5) return undefined;
  if (rows[0].fields().length !== 4) {
    return !sizeLine || fits || cells >= 8 ? { rows, sizeLine } : undefined;
  }
  if (!sizeLine && wholeNumber(rows[0].fields()[0])! < 2 && rows.length > 2) return { rows };
  if (cells === width && rows.length === height) {
    warn(
      rows[0].warning(
        "these lines look like a grid, but were read as walls. Draw a grid with X and . instead.",
      ),
    );
  }
  return undefined;
}

/** The rows of a file of nsnake's, which lie between `start` and `end`. Undefined for any other file. */
export function nsnakeRows(lines: readonly Line[]): Line[] | undefined {
  const [start, end] = ["start", "end"].map((word) =>
    lines.findIndex(({ text }) => text.trim() === word)
  );
  const rows = start >= 0 && end > start ? lines.slice(start + 1, end) : [];
  return rows.some(isRowLike) ? rows : undefined;
}

/** The runs of lines that look like rows. */
function blocksIn(lines: readonly Line[]): Line[][] {
  const own = nsnakeRows(lines);
  if (own) return [own];
  const blocks: Line[][] = [];
  let block: Line[] | undefined, between: Line[] = [], width = 0;
  for (const line of lines) {
    // A mistyped row is as long as its neighbours, or begins as they do. A caption is neither.
    const mayBeRow = block && line.text !== "" &&
      (widthOf(line) === width || sheetCells(line.text) ||
        line.text[0] === block[0].text[0]);
    if (isRowLike(line)) {
      if (!block) width = widthOf(line);
      if (!block) blocks.push(block = []);
      for (const row of [...between.splice(0), line]) block.push(row);
    } else if (mayBeRow) between.push(line);
    else [block, between] = [undefined, []];
  }
  return blocks;
}

function widthOf({ text }: Line): number {
  return [...text].length;
}

function isRowLike({ text }: Line): boolean {
  if (!WALL_GLYPH.test(text) && !/[.·]|^[sf]*S[sf]*$/.test(text)) return false;
  const glyphs = [...text.replace(/[\s,;]/g, "")];
  return glyphs.length > 0 &&
    2 * glyphs.filter((glyph) => GLYPH.test(glyph)).length > glyphs.length;
}

/** Beside a size line, a banner or a rule is no picture: a picture follows it, and is more than wall. */
function isMeant(rows: readonly Line[], sizeLine: Line | undefined): boolean {
  if (!sizeLine) return rows.length > 1 || /[.·]/.test(rows[0].text) && widthOf(rows[0]) > 3;
  if (rows.some((row) => row.hasWord) && rows.length !== sizeOn(sizeLine)![1]) return false;
  const hasFloor = new Set(rows.map(({ text }) => text.trim()).join("")).size > 1 &&
    !rows.some((row) => row.hasWord);
  return rows.length === sizeOn(sizeLine)![1] &&
      [1, 2].some((span) => widthOf(rows[0]) === span * (sizeOn(sizeLine)![0] - 1) + 1) ||
    rows.length > 1 && rows[0].number > sizeLine.number && hasFloor;
}
