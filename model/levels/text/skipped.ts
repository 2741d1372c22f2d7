// A reading accounts for the whole file, or it is refused.
import type { Line, Warn } from "./lines.ts";
import { sizeOn } from "./size_line.ts";

/** More lines of words than this after the size, in a file with no wall, are more than its labels. */
const MAX_LABELS = 4;

const HINT =
  "Expected walls as x1 y1 x2 y2, or a picture alone, with # or X for wall and . for floor.";

/** Refuses a file of a size and walls if what it has besides is a drawing, or is most of it and there is no wall. */
export function accountFor(lines: readonly Line[], sizeLine: Line, warn: Warn): void {
  const isWall = (line: Line): boolean => line.number > sizeLine.number && line.hasNumber;
  const skipped = lines.filter((line) =>
    line.number !== sizeLine.number && !isWall(line) && /[^\s,;"]/.test(line.text)
  );
  const [width] = sizeOn(sizeLine)!;
  const hasWalls = lines.some(isWall);
  for (const block of blocksOf(skipped)) {
    const rows = block.filter(isRow);
    // A banner has words inside its frame. Among walls, only a drawing as wide as the board can be of it.
    const isBanner = block.some((line) =>
      !isRow(line) && line.hasWord && line.text.trim()[0] === rows[0]?.text.trim()[0]
    );
    const isOfBoard = rows.every(({ text }) =>
      [width, 2 * width - 1].includes([...text.trim()].length)
    );
    const isRule = new Set(rows.map(({ text }) => text)).size === 1 &&
      (hasWalls || !/[Xx]/.test(rows[0].text));
    if (rows.length < 2 || isBanner || isRule || hasWalls && !isOfBoard) continue;
    // Among walls, a row that begins with # has always been a comment.
    if (hasWalls && rows.every((row) => row.isEmpty)) {
      warn(rows[0].warning("this picture was skipped, as the file has wall lines too."));
    } else throw rows[0].refusal(`this looks like a drawing, but can't be read as one. ${HINT}`);
  }
  const words = skipped.filter((line) => !line.isEmpty && line.number > sizeLine.number);
  if (!hasWalls && words.length > MAX_LABELS) {
    throw words[0].refusal(
      `most of the file, from here on, would be skipped, and the rest gives no wall. ${HINT}`,
    );
  }
}

/** The runs of lines that follow each other. Equal ones may be double-spaced. */
function blocksOf(lines: readonly Line[]): Line[][] {
  const blocks: Line[][] = [];
  lines.forEach((line, index) => {
    const gap = line.number - (lines[index - 1]?.number ?? -9);
    if (gap === 1 || gap === 2 && line.text === lines[index - 1].text) blocks.at(-1)!.push(line);
    else blocks.push([line]);
  });
  return blocks;
}

/** Whether a line has no word, or begins with a run of a few characters over and over. */
function isRow(line: Line): boolean {
  const text = line.text.trim();
  const start = [...text.split(/\s/, 1)[0]];
  return !line.hasWord && text.length > 2 && !/\d/.test(text) ||
    start.length > 3 && new Set(start).size <= Math.max(2, start.length / 3);
}
