// Tells a picture of a level from comments, titles and walls.
import { UNDECODED } from "../../base/text.ts";
import { type Line, type Warn, wholeNumber } from "./lines.ts";
import { fillsWidth, GLYPH, PIECE_GLYPH, sheetCells, WALL_GLYPH } from "./picture.ts";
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
  const numbered = lines.filter((line) => /^[\s,;"]*[+-]?\d/.test(line.content));
  const grid = findGrid(numbered, warn);
  if (grid) return grid;
  const sizeLine = numbered.find(sizeOn);
  const hasWalls = numbered.some((line) => line !== sizeLine && sizeOn(line));
  if (hasWalls) return undefined;
  const tidy = withoutStraySpace(lines);
  const found = findAmong(tidy.map(withPiecesAsApples), sizeLine);
  return found && { ...found, rows: found.rows.map(({ number }) => tidy[number - 1]) };
}

/**
 * White space at the end of a line is floor only in a picture whose floor is spaces, and a tab only in a
 * spreadsheet. Where the floor is dots, an uneven indent means nothing either.
 */
function withoutStraySpace(lines: readonly Line[]): Line[] {
  const drawn = lines.filter(isAllGlyphs).map(({ text }) => text.trim());
  const hasDots = drawn.some((row) => /[.·]/.test(row));
  const hasSpaces = drawn.some((row) => /\s/.test(row));
  const isSheet = lines.some(({ text }) => text.trim().includes("\t") && sheetCells(text));
  const isSolid = !hasSpaces && new Set(drawn.map((row) => [...row].length)).size === 1;
  const indents = new Set(lines.filter(isAllGlyphs).map(({ text }) => text.search(/\S/)));
  const [width] = lines.filter(({ isEmpty }) => !isEmpty).map(sizeOn).find(Boolean) ?? [];
  const isStray = isSolid &&
    (hasDots || indents.size === 1 && (width ?? 0) <= [...drawn[0]].length);
  return lines.map((line) => {
    const { text } = line;
    if (isSheet || line.hasNumber || line.hasWord && ![...text.trim()].every(isGlyph)) return line;
    if (isStray && (isAllGlyphs(line) || hasDots && text.trim() === "")) {
      return line.rewritten(text.trim());
    }
    const stray = /[^\S \u00a0]/.exec(text.slice(text.trimEnd().length));
    return stray ? line.rewritten(text.slice(0, text.trimEnd().length + stray.index)) : line;
  });
}

/** Whether a line holds something, and nothing but what a row may. A comment such as `# EDGE` is words. */
function isAllGlyphs({ text }: Line): boolean {
  const row = text.trim();
  return row !== "" && !/^#+\s+\p{L}{2}[^#.]*$/u.test(row) && [...row].every(isGlyph);
}

/** A character that could not be read may have been one. */
function isGlyph(character: string): boolean {
  return GLYPH.test(character) || PIECE_GLYPH.test(character) || character === UNDECODED;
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

function findAmong(lines: readonly Line[], sizeLine: Line | undefined): FoundPicture | undefined {
  const sized = sizeLine && rowsOfSize(lines, sizeLine);
  const blocks = blocksIn(lines);
  const isApart = (rows: readonly Line[]): boolean => !sized?.some((row) => rows.includes(row));
  const pictures = blocks.filter(isApart).filter((rows) => isMeant(rows, sizeLine, lines));
  const block = sized ?? pictures[0];
  // A single row is a level too, if it has a start or an exit.
  const hasStart = ([row]: readonly Line[]): boolean =>
    isAllGlyphs(row) && /[SE@^>v<]/.test(row.text);
  const second = block &&
    blocks.filter(isApart).find((rows) =>
      rows[0].number > block[0].number && (pictures.includes(rows) || hasStart(rows))
    );
  if (second) throw refusalOfSecond(lines.slice(block.at(-1)!.number, second[0].number), block);
  return block && { rows: block, sizeLine };
}

/** Takes the lines after the first picture, up to the first row of another. */
function refusalOfSecond(lines: readonly Line[], first: readonly Line[]): Error {
  const isBlank = ({ text }: Line): boolean => text.trim() === "";
  const between = lines.slice(0, -1);
  if (
    between.length > 0 && between.every(isBlank) && widthOf(lines.at(-1)!) === widthOf(first[0])
  ) {
    return lines[0].refusal(
      "column 1: this row of the picture is empty. Expected rows of one length; write . for floor. " +
        "If a second level follows, give it a file of its own.",
    );
  }
  return lines[lines.findLastIndex(isBlank) + 1].refusal(
    "a second level starts here. Expected one picture in a file: give this one a file of its own.",
  );
}

/** As many lines as the board is high and each as wide, right after the size line, whatever their glyphs. */
function rowsOfSize(lines: readonly Line[], sizeLine: Line): Line[] | undefined {
  const [width, height] = sizeOn(sizeLine)!;
  const after = lines.slice(sizeLine.number);
  const isRow = (line: Line): boolean =>
    !line.hasNumber && (!line.hasWord || [...line.text].every(isGlyph)) &&
    fillsWidth(sheetCells(line.text) ?? [...line.text], width);
  const first = after.findIndex(({ text }) => text !== "");
  const rows = after.slice(first, first + height);
  const isWhole = first >= 0 && height > 1 && rows.length === height && rows.every(isRow) &&
    !(after[first + height]?.text.trim() && isRow(after[first + height]));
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
  const [width, height] = sizeLine ? sizeOn(sizeLine)! : [];
  const cells = digitsOf(rows[0]).length;
  const digits = rows.map(digitsOf).join("");
  const fits = cells === width || rows.length === height;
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
  let block: Line[] | undefined;
  let between: Line[] = [];
  let width = 0;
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
  return blocks.map((rows) => withEdgeRows(rows, lines));
}

/** A first or last row may be blank floor, or mistyped. It is as long as the rest, and no word. */
function withEdgeRows(block: readonly Line[], lines: readonly Line[]): Line[] {
  const width = widthOf(block[0]);
  const drawn = block.map(({ text }) => text).join("");
  const floorIsSpaces = drawn.includes(" ") && !/[.·]/.test(drawn);
  const isRow = (line: Line | undefined): boolean => {
    if (!line || widthOf(line) !== width || line.hasNumber || /[=:]/.test(line.text)) return false;
    const glyphs = [...line.text.trim()];
    if (glyphs.length === 0 || glyphs.includes(" ")) return floorIsSpaces && glyphs.every(isGlyph);
    return 2 * glyphs.filter(isGlyph).length > glyphs.length;
  };
  let start = block[0].number - 1;
  let end = block.at(-1)!.number;
  while (isRow(lines[start - 1])) start--;
  while (isRow(lines[end])) end++;
  return lines.slice(start, end);
}

function widthOf({ text }: Line): number {
  return [...text].length;
}

function isRowLike(line: Line): boolean {
  const { text } = line;
  if (isAllGlyphs(line)) return true;
  if (!WALL_GLYPH.test(text) && !/[.·]/.test(text) && !sheetCells(text)) return false;
  const glyphs = [...text.replace(/[\s,;]/g, "")];
  return glyphs.length > 0 &&
    2 * glyphs.filter((glyph) => GLYPH.test(glyph)).length > glyphs.length;
}

/** Beside a size line, a banner or a rule is no picture: a picture follows it, and is more than wall. */
function isMeant(rows: readonly Line[], sizeLine: Line | undefined, all: readonly Line[]): boolean {
  if (!sizeLine) {
    const [{ text }] = rows;
    const isAlone = all.every((line) => line === rows[0] || line.isEmpty && !isRowLike(line));
    return rows.length > 1 || /[.·]/.test(text) && widthOf(rows[0]) > 3 ||
      isAlone && /[^#\s]/.test(text);
  }
  if (rows.some((row) => row.hasWord) && rows.length !== sizeOn(sizeLine)![1]) return false;
  const hasFloor = new Set(rows.map(({ text }) => text.trim()).join("")).size > 1 &&
    !rows.some((row) => row.hasWord);
  return rows.length === sizeOn(sizeLine)![1] &&
      [1, 2].some((span) => widthOf(rows[0]) === span * (sizeOn(sizeLine)![0] - 1) + 1) ||
    rows.length > 1 && rows[0].number > sizeLine.number && hasFloor;
}
