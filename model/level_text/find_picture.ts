// Tells a picture of a level from comments, titles and walls.
import { type Line, type Warn, wholeNumber } from "../level_lines.ts";
import { GLYPH, sheetCells, WALL_GLYPH } from "./picture.ts";
import { sizeOn } from "./size_line.ts";

/** A picture's lines, and the size line that goes with it, if there is one. */
export interface FoundPicture {
  /** One for each row of cells. */
  readonly rows: readonly Line[];
  /** The size line. */
  readonly sizeLine?: Line;
}

/** The picture among a file's lines, blank ones too, from which the extras have been taken. */
export function findPicture(
  lines: readonly Line[],
  warn: Warn,
): FoundPicture | undefined {
  const numbered = lines.filter((line) => /^[\s,;"]*[+-]?\d/.test(line.content));
  const grid = findGrid(numbered, warn);
  if (grid) return grid;
  const sizeLine = numbered.find(sizeOn),
    sized = sizeLine && rowsOfSize(lines, sizeLine);
  const [block, ...others] = sized
    ? [sized]
    : blocksIn(lines).filter((rows) => isMeant(rows, sizeLine));
  if (!block) return undefined;
  const walls = numbered.filter((line) => line !== sizeLine && sizeOn(line));
  if (walls.length > 0) {
    // Rows that begin with # are comments here, unless they are exactly the board.
    if (sized || block.some(({ content }) => content.trim() !== "")) {
      warn(block[0].warning("this picture was skipped, as the file has wall lines too."));
    }
    return undefined;
  }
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
    !line.hasNumber && !/^(#|\/\/) .*\p{Ll}{3}/u.test(line.text) &&
    !/^\w{2,}\s*[=:]/.test(line.text) &&
    (sheetCells(line.text)?.length ?? widthOf(line)) === width;
  const first = after.findIndex(({ text }) => text !== ""),
    rows = after.slice(first, first + height);
  const isWhole = first >= 0 && height > 1 && rows.length === height && rows.every(isRow);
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

/** The runs of lines that look like rows. In nsnake's files they lie between `start` and `end`. */
function blocksIn(lines: readonly Line[]): Line[][] {
  const [start, end] = ["start", "end"].map((word) =>
    lines.findIndex(({ text }) => text.trim() === word)
  );
  if (start >= 0 && end > start + 1 && lines.slice(start + 1, end).some(isRowLike)) {
    return [lines.slice(start + 1, end)];
  }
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

/** Beside a size line, a banner or a rule is no picture: a picture has that size, or floor in it. */
function isMeant(rows: readonly Line[], sizeLine: Line | undefined): boolean {
  const size = sizeLine && sizeOn(sizeLine), isAfter = sizeLine && rows[0].number > sizeLine.number;
  if (!size) return rows.length > 1 || /[.·]/.test(rows[0].text) && widthOf(rows[0]) > 3;
  const isAsWide = [size[0], 2 * size[0] - 1].includes([...rows[0].text.trim()].length);
  const isPure = rows.every(({ text }) =>
    [...text.replace(/[\s,;]/g, "")].every((glyph) => GLYPH.test(glyph))
  );
  const hasFloor = rows.some(({ text }) => /[.· ]/.test(text.trim()));
  if (isAsWide && rows.length === size[1]) return isAfter || isPure;
  return !!isAfter && rows.length > 1 && hasFloor &&
    (isPure || rows.length === size[1] || rows.some(({ text }) => /[.·]{2}/.test(text)));
}
