import { cleanName, tooLarge } from "../../base/text.ts";
import { Board } from "../../game/board.ts";
import type { Wall } from "../../game/wall.ts";
import type { Level } from "../level.ts";
import { type Extras, parseExtras } from "./extras.ts";
import { type Line, type Refuse, splitLines, type Warn, wholeNumber } from "./lines.ts";
import { EXPECTED_SIZE, findSizeLine, sizeOn, sizeProblem } from "./size_line.ts";
import { wallsOn } from "./walls.ts";

/** The largest level file: 1 MB. */
export const MAX_LEVEL_BYTES = 1024 * 1024;

/** A board's size and walls, and the line to blame if they won't do. */
export interface Outline {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The walls. */
  readonly walls: Wall[];
  /** The line that gives the size, or else the first of the picture. */
  readonly line: Line;
}

/** Refuses a text that is too long to be a level. */
export function checkLength(text: string, source: string): void {
  // Writing a level out adds a name that its file may not have had.
  if (text.length > MAX_LEVEL_BYTES + 2048) throw tooLarge(source, MAX_LEVEL_BYTES);
}

/**
 * Reads a size line with its extras, and walls, and skips all else. Stored levels and replays are
 * read this way, so what it makes of a text must never change.
 */
export function parseBasicLevel(text: string, source: string): Level {
  checkLength(text, source);
  const outline = readOutline(splitLines(text, source), source, () => {});
  return levelFrom(outline, (board) => parseExtras(outline.line, board), source);
}

/** Reads the size line, and the walls that follow it. */
export function readOutline(
  lines: readonly Line[],
  source: string,
  warn: Warn,
  refuse?: Refuse,
): Outline {
  const first = findSizeLine(lines, source);
  const line = lines[first];
  const [width, height] = sizeOn(line)!;
  const problem = sizeProblem(width, height);
  if (problem) throw line.refusal(problem);
  const [, , x2 = -1, y2 = -1] = line.fields().map(wholeNumber);
  if (x2 >= width && y2 >= height) {
    warn(
      line.warning(
        `this looks like a wall, but was read as the size, ${width}x${height}. ${EXPECTED_SIZE}`,
      ),
    );
  }
  const wallLines = lines.slice(first + 1).filter(({ hasNumber }) => hasNumber);
  return { width, height, walls: wallsOn(wallLines, width, height, warn, refuse), line };
}

/** A level with no `name=` is named after `source`, less its folder and extension. */
export function levelFrom(
  { width, height, walls, line }: Outline,
  readExtras: (board: Board) => Extras,
  source: string,
): Level {
  const board = new Board({ width, height, walls, wrap: false });
  const extras = readExtras(board);
  const portals = extras.portals?.flat().map((end) => board.cellAt(...end));
  let open = 0;
  while (open < board.size && (board.isWall(open) || portals?.includes(open))) open++;
  if (open === board.size) {
    throw line.refusal("the walls leave no free cell. Expected at least one, for the snake.");
  }
  const stem = source.split(/[\\/]/).at(-1)!.replace(/\.[^.]*$/, "");
  return { name: cleanName(stem) || "untitled", width, height, walls, ...extras };
}
