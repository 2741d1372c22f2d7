import { Board } from "./board.ts";
import type { Level } from "./level.ts";
import { reachableCells } from "./regions.ts";
import { chooseStarts } from "./start.ts";
import { count } from "./text.ts";

/** The open cells that a lone snake can never get to, in row order. */
export function unreachableCells(level: Level): number[] {
  const board = new Board(level), [{ x, y }] = chooseStarts(board, level, 1);
  const reachable = reachableCells(board, [board.cellAt(x, y)]), cells: number[] = [];
  for (let cell = 0, next = 0; cell < board.size; cell++) {
    if (reachable[next] === cell) next++;
    else if (board.isOpen(cell)) cells.push(cell);
  }
  return cells;
}

/** A warning about unreachable cells that names the first few. */
export function describeUnreachable({ width }: Level, cells: readonly number[]): string {
  const named = cells.slice(0, 4).map((cell) => `(${cell % width}, ${Math.floor(cell / width)})`);
  return `${count(cells.length, "free cell")} can't be reached: ${named.join(", ")}` +
    (cells.length > named.length ? " and more." : ".");
}
