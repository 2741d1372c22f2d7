import { count } from "../base/text.ts";
import { Board } from "../game/board.ts";
import { reachableCells } from "../game/regions.ts";
import { measuredStarts, snakesIn } from "../rules/puzzle/snakes.ts";
import type { Level } from "./level.ts";
import { chooseStarts, startGame } from "./start.ts";

const PARTNERS = [["key", "door"], ["door", "key"], ["plate", "gate"], ["gate", "plate"]];

/** The open cells that a lone snake, or all of a puzzle's, can never get to, in row order. */
export function unreachableCells(level: Level): number[] {
  const board = new Board(level);
  const starts = chooseStarts(board, level, snakesIn(level));
  const reachable = reachableCells(board, starts.map(({ x, y }) => board.cellAt(x, y)));
  const cells: number[] = [];
  let next = 0;
  for (let cell = 0; cell < board.size; cell++) {
    if (reachable[next] === cell) next++;
    else if (board.isOpen(cell)) cells.push(cell);
  }
  return cells;
}

/** A warning about unreachable cells that names the first few. */
function describeUnreachable({ width }: Level, cells: readonly number[]): string {
  const named = cells.slice(0, 4).map((cell) => `(${cell % width}, ${Math.floor(cell / width)})`);
  return `${count(cells.length, "free cell")} can't be reached: ${named.join(", ")}` +
    (cells.length > named.length ? " and more." : ".");
}

/** What a level's author should know about how it plays. `unreachable` is its {@linkcode unreachableCells}. */
export function remarksOn(
  level: Level,
  unreachable: readonly number[] = unreachableCells(level),
): string[] {
  const board = new Board(level);
  const has = (wanted: string): boolean => !!level.puzzle?.some(({ name }) => name === wanted);
  const doomed = level.starts.filter(({ x, y, heading }) =>
    !level.puzzle && !board.isOpen(board.next(board.cellAt(x, y), heading))
  );
  return [
    ...unreachable.length > 0 ? [describeUnreachable(level, unreachable)] : [],
    ...doomed.map(({ x, y }) => `The start on (${x}, ${y}) faces a wall or the edge.`),
    ...!level.puzzle && hasFacingGaps(board)
      ? ["The gaps in the border are deadly. wrap=yes would join them."]
      : [],
    ...level.puzzle && level.starts.length > snakesIn(level)
      ? [
        `This puzzle has ${
          count(snakesIn(level), "snake")
        }, and more starts than that. Give each snake its length, as in lengths=3,2.`,
      ]
      : [],
    ...isCutShort(level)
      ? ["Something lies behind a start, so its snake begins short and grows as it moves."]
      : [],
    ...PARTNERS.filter(([piece, partner]) => has(piece) && !has(partner))
      .map(([piece, partner]) => `A ${piece} needs a ${partner}, and there is none.`),
  ];
}

function isCutShort(level: Level): boolean {
  if (!level.puzzle || level.starts.length === 0) return false;
  if (measuredStarts(level).length > 0) return startGame(level).snakes.some(({ owed }) => owed > 0);
  const [withPieces, without] = [level.puzzle, []].map((puzzle) =>
    startGame({ ...level, puzzle }).snakes[0].length
  );
  return withPieces < without;
}

/** Whether a border that is mostly wall has gaps, each opposite another, on a board that does not wrap. */
function hasFacingGaps(board: Board): boolean {
  const { width, height, size, wrap } = board;
  const pairs: [number, number][] = [];
  if (wrap || board.walls.length === 0 || Math.min(width, height) < 3) return false;
  for (let x = 1; x < width - 1; x++) pairs.push([x, size - width + x]);
  for (let y = 1; y < height - 1; y++) pairs.push([y * width, y * width + width - 1]);
  const gaps = pairs.filter((ends) => ends.some((cell) => board.isOpen(cell)));
  return gaps.length > 0 && gaps.length < pairs.length / 2 &&
    gaps.flat().every((cell) => board.isOpen(cell));
}
