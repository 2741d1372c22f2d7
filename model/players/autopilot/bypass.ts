import { OFF_BOARD } from "../../game/board.ts";
import type { Streets } from "./streets.ts";

/** A way round one cell of a tour, through the only cell that the tour leaves out. */
export interface Bypass {
  /** The cell that is left out. */
  readonly cell: number;
  /** The place in the tour that it can take. */
  readonly place: number;
}

/** The bypass of a tour that misses exactly one cell, if it has one. `places` is each cell's index in it. */
export function bypassOf({ cells, neighbours }: Streets, places: Int32Array): Bypass | undefined {
  const length = cells.length - 1;
  const missed = cells.filter((cell) => places[cell] === OFF_BOARD);
  if (missed.length !== 1) return undefined;
  const [cell] = missed;
  const beside = [...neighbours.subarray(4 * cell, 4 * cell + 4)]
    .filter((next) => next !== OFF_BOARD).map((next) => places[next]);
  const before = beside.find((place) => beside.includes((place + 2) % length));
  return before === undefined ? undefined : { cell, place: (before + 1) % length };
}
