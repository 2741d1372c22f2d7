import { type Direction, DIRECTIONS, opposite } from "../../base/geometry.ts";
import type { TwistContext } from "./twist_context.ts";

/** So many free cells ahead are room enough for a snake of any length. */
const ROOM_ENOUGH = 30;

/**
 * The move for a head that has just landed on a cell: straight on if there is room there, or else the
 * turn with the most. Undefined if no way has room for `length` cells, so that landing would be unfair.
 */
export function wayOut(
  context: TwistContext,
  head: number,
  heading: Direction,
  length: number,
): Direction | undefined {
  const turns = DIRECTIONS.filter((way) => way !== heading && way !== opposite(heading));
  let best: Direction | undefined;
  let most = Math.min(length, ROOM_ENOUGH) - 1;
  for (const way of [heading, ...turns]) {
    const room = roomFrom(context, context.board.next(head, way), head);
    if (room === ROOM_ENOUGH) return way;
    if (room > most) [best, most] = [way, room];
  }
  return best;
}

function roomFrom(context: TwistContext, first: number, head: number): number {
  const cells = new Set(first !== head && context.isFree(first) ? [first] : []);
  for (const cell of cells) {
    if (cells.size >= ROOM_ENOUGH) return ROOM_ENOUGH;
    for (const way of DIRECTIONS) {
      const next = context.board.next(cell, way);
      if (next !== head && context.isFree(next)) cells.add(next);
    }
  }
  return cells.size;
}

/** Whether a snake of some length that goes one way from a cell has room there. */
export function hasRoomAhead(
  context: TwistContext,
  cell: number,
  way: Direction,
  length: number,
): boolean {
  return roomFrom(context, context.board.next(cell, way), cell) >= Math.min(length, ROOM_ENOUGH);
}
