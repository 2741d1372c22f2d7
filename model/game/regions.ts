import { DIRECTIONS } from "../base/geometry.ts";
import type { Board } from "./board.ts";

/** Appends the unseen open cells joined to `origin` to `cells`, and returns the new end. */
function flood(
  board: Board,
  origin: number,
  seen: Uint8Array,
  cells: Int32Array,
  end: number,
): number {
  if (seen[origin] || !board.isOpen(origin)) return end;
  seen[origin] = 1;
  cells[end] = origin;
  for (let done = end++; done < end; done++) {
    for (let side = 0; side < 4; side++) {
      const cell = board.next(cells[done], DIRECTIONS[side]);
      if (!board.isOpen(cell) || seen[cell]) continue;
      seen[cell] = 1;
      cells[end++] = cell;
    }
  }
  return end;
}

/** The open cells that can be reached, past the walls, from any of `origins`, in row order. */
export function reachableCells(board: Board, origins: readonly number[]): Int32Array {
  const seen = new Uint8Array(board.size);
  const cells = new Int32Array(board.size);
  for (const origin of origins) flood(board, origin, seen, cells, 0);
  let end = 0;
  for (let cell = 0; cell < board.size; cell++) if (seen[cell]) cells[end++] = cell;
  return cells.subarray(0, end);
}

/** The cells of the largest open region. The one that holds `favourite` wins a tie. */
export function largestRegion(board: Board, favourite: number): Int32Array {
  const seen = new Uint8Array(board.size);
  const cells = new Int32Array(board.size);
  let end = flood(board, favourite, seen, cells, 0);
  let largest = cells.subarray(0, end);
  for (let cell = 0; cell < board.size; cell++) {
    const start = end;
    end = flood(board, cell, seen, cells, start);
    if (end - start > largest.length) largest = cells.subarray(start, end);
  }
  return largest;
}
