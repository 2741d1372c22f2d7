// A search for a way on, which a twist makes before it does anything that could leave a snake none.
import { type Direction, DIRECTIONS, opposite } from "../../base/geometry.ts";
import { opensOnMove } from "../../game/rules.ts";
import type { SnakeView } from "../../game/snake.ts";
import type { TwistContext } from "./twist_context.ts";

/** A snake that can make this many moves counts as having got away. */
const ESCAPE_MOVES = 24;

/** The moves that one search tries before it takes the answer to be no. */
const BUDGET = 300;

/** Whether a cell would be deadly on a coming move, counted from 1. */
export type Danger = (cell: number, move: number) => boolean;

/** Whether every snake within reach of a cell could get away, with one more danger near there. */
export function allCanEscape(context: TwistContext, cell: number, danger: Danger): boolean {
  return context.snakes.every((snake) =>
    snake.death || context.board.leastMoves(snake.head, cell) > ESCAPE_MOVES ||
    canEscape(context, snake, danger)
  );
}

/** Whether a snake has a way on that touches no apple or piece. Other snakes are taken to stand still. */
export function canEscape(context: TwistContext, snake: SnakeView, danger?: Danger): boolean {
  const { board, tick, rules, secondCell } = context;
  const { length } = snake;
  const fed = { length, owed: snake.owed + unaskedGrowth(context) };
  const closedFor = opensOnMove(fed, 0, rules);
  const opensAt = new Map<number, number>();
  for (let moves = 1; moves <= Math.min(length, ESCAPE_MOVES); moves++) {
    opensAt.set(snake.at(length - moves), opensOnMove(fed, length - moves, rules));
  }
  const restore = (cell: number, move: number | undefined): unknown =>
    move === undefined ? opensAt.delete(cell) : opensAt.set(cell, move);
  const isOpen = (cell: number, move: number): boolean =>
    opensAt.has(cell) ? opensAt.get(cell)! <= move : context.hasRoom(cell);
  const isSafe = (cell: number, move: number): boolean =>
    isOpen(cell, move) &&
    context.pieceOn(cell, ({ strikes }) => strikes)?.expiresAt !== tick + move &&
    !danger?.(cell, move);
  let tries = 0;
  const goesOn = (cell: number, heading: Direction, move: number): boolean => {
    if (move > ESCAPE_MOVES) return true;
    return waysFrom(context, cell, heading).some((way) => {
      const next = board.next(cell, way);
      if (++tries > BUDGET || !isSafe(next, move)) return false;
      const second = secondCell?.(board, next) ?? next;
      if (second !== next && context.hasFood(second)) return false;
      const before = [next, second].map((one) => opensAt.get(one));
      opensAt.set(next, move + closedFor);
      if (second !== next && isOpen(second, move)) opensAt.set(second, move + closedFor);
      const found = goesOn(next, way, move + 1);
      restore(second, before[1]);
      restore(next, before[0]);
      return found;
    });
  };
  return goesOn(snake.head, snake.heading, 1);
}

/**
 * An apple may fly, come out of a box or appear where a snake must go. So the search allows for all
 * that the board holds, and for the next. That of rules 4 allows for none.
 */
function unaskedGrowth(context: TwistContext): number {
  const { growth, apples } = context.rules;
  return context.hasTwistOf(5) ? growth * (apples + 1) : 0;
}

/** Straight on, then the turns; or only the way that a piece steers. */
function waysFrom(context: TwistContext, cell: number, heading: Direction): Direction[] {
  const piece = context.pieceOn(cell, ({ steers }) => steers);
  const forced = piece?.kind.steers?.(piece);
  if (forced && forced !== opposite(heading)) return [forced];
  return [heading, ...DIRECTIONS.filter((way) => way !== heading && way !== opposite(heading))];
}
