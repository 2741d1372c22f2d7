import { type Direction, DIRECTIONS, opposite } from "../../base/geometry.ts";
import { POSITION, type Position } from "../../game/position.ts";
import type { GameManager } from "../../rules/game_manager.ts";

/** The steps that one search may try. */
const BUDGET = 250;

/**
 * The most steps, up to `enough`, that a lone snake is found to last. It plays real steps on copies, so
 * it knows every twist, and tries the tightest cell first, which wastes the least room.
 */
export function stepsSurvived(game: GameManager, enough: number): number {
  let tries = 0;
  const search = (position: Position, steps: number): number => {
    if (steps === enough || position.status === "won") return enough;
    let most = steps;
    for (const way of tightestFirst(position)) {
      if (most === enough || ++tries > BUDGET) break;
      const next = position.copy();
      next.snakes[0].intend(way);
      next.step();
      if (next.status !== "dead") most = Math.max(most, search(next, steps + 1));
    }
    return most;
  };
  return search(game[POSITION], 0);
}

function tightestFirst(position: Position): Direction[] {
  const { board, snakes: [{ head, heading, tail }] } = position;
  const mayGiveWay = (cell: number): boolean =>
    position.pieces.find(cell, ({ meet }) => meet) !== undefined;
  const isOpen = (cell: number): boolean =>
    position.isFree(cell) || cell === tail || mayGiveWay(cell);
  const exits = (way: Direction): number =>
    DIRECTIONS.filter((side) => isOpen(board.next(board.next(head, way), side))).length || 4;
  return DIRECTIONS.filter((way) => way !== opposite(heading) && isOpen(board.next(head, way)))
    .sort((a, b) => exits(a) - exits(b));
}
