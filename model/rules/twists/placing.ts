// Where a twist may put something so that it takes nobody by surprise, and cuts nothing off.

import { DIRECTIONS } from "../../base/geometry.ts";
import type { Random } from "../../base/random.ts";
import type { Board } from "../../game/board.ts";
import type { Food } from "../../game/food.ts";
import { isObstacle, type Piece } from "../../game/pieces.ts";
import { allCanEscape } from "./escape.ts";
import type { TwistContext } from "./twist_context.ts";

/** Nothing lands within this many cells of a head. */
const CLEARANCE = 3;

/** The cells within which an obstacle's neighbours must find each other again. */
const DETOUR_CELLS = 200;

/** The cells that are tried for one piece. */
const TRIES = 24;

/** Whether a cell is far from every head: both to the eye, and in moves through any portal. */
export function clearOfHeads(context: TwistContext): (cell: number) => boolean {
  const { board, snakes } = context;
  const heads = snakes.filter(({ death }) => !death).map(({ head }) => head);
  let near = board.portals.length > 0 ? heads : [];
  for (let moves = 0; moves < CLEARANCE; moves++) {
    const around = (cell: number): number[] => DIRECTIONS.map((way) => board.next(cell, way));
    near = [...new Set([...near, ...near.flatMap(around).filter((one) => board.isOpen(one))])];
  }
  return (cell) =>
    !near.includes(cell) && heads.every((head) => squareDistance(board, head, cell) > CLEARANCE);
}

/** The greater of the distances across and down between two cells. */
export function squareDistance(board: Board, from: number, to: number): number {
  const corner = board.cellAt(board.pointOf(to)[0], board.pointOf(from)[1]);
  return Math.max(board.distance(from, corner), board.distance(corner, to));
}

/** The cell so far across and down from another, over a wrapping edge too. */
export function cellBeside(board: Board, cell: number, across: number, down: number): number {
  const [x, y] = board.pointOf(cell);
  const along = (at: number, side: number): number => board.wrap ? (at % side + side) % side : at;
  return board.cellAt(along(x + across, board.width), along(y + down, board.height));
}

/** Whether a cell has no wall and no obstacle. Snakes come and go, and don't count. */
export function isGround(context: TwistContext, cell: number): boolean {
  return context.board.isOpen(cell) && !context.pieceOn(cell, isObstacle);
}

/** The pieces that are obstacles on the four sides of a cell. */
export function obstaclesBeside(context: TwistContext, cell: number): Piece[] {
  const { board } = context;
  return DIRECTIONS.map((way) => board.next(cell, way)).filter((one) => board.isOpen(one))
    .flatMap((one) => one !== cell && context.pieceOn(one, isObstacle) || []);
}

/** Whether a cell's neighbours would still be joined nearby, each with two ways out, without it. */
export function hasDetour(
  context: TwistContext,
  cell: number,
  within = DETOUR_CELLS,
  isOpen = (one: number): boolean => isGround(context, one),
): boolean {
  const { board } = context;
  const others = (from: number): number[] => {
    const cells: number[] = [];
    for (const way of DIRECTIONS) {
      const one = board.next(from, way);
      if (one !== from && one !== cell && isOpen(one)) cells.push(one);
    }
    return cells;
  };
  const neighbours = others(cell);
  const isDeadEnd = (from: number): boolean => others(from).every((one, _, all) => one === all[0]);
  if (neighbours.some(isDeadEnd)) return false;
  const reached = new Set(neighbours.slice(0, 1));
  const unreached = new Set(neighbours.filter((one) => !reached.has(one)));
  for (const from of reached) {
    if (reached.size > within || unreached.size === 0) break;
    for (const next of others(from)) {
      reached.add(next);
      unreached.delete(next);
    }
  }
  return unreached.size === 0;
}

/** Whether something deadly may appear on a cell now: no head is near, and each can get away. */
export function isFairToHeads(context: TwistContext, cell: number): boolean {
  return clearOfHeads(context)(cell) && allCanEscape(context, cell, (one) => one === cell);
}

/** Whether an apple has been eaten in this step. Until the next has been placed, no way on can be known. */
export function hasBite({ snakes, tick }: TwistContext): boolean {
  return snakes.some(({ fedAt }) => fedAt === tick);
}

/**
 * Whether an obstacle may appear on a cell now. It touches no other but those that will go with it, so
 * that its going can't leave a pocket either.
 */
export function isFairPlace(
  context: TwistContext,
  cell: number,
  goesWith: (other: Piece) => boolean = () => false,
): boolean {
  return obstaclesBeside(context, cell).every(goesWith) && clearOfHeads(context)(cell) &&
    hasDetour(context, cell) && isFairToHeads(context, cell);
}

/** Whether a head that enters a cell has another way out of it. */
export function isOnTheWay(context: TwistContext, cell: number): boolean {
  const ways = new Set(DIRECTIONS.map((way) => context.board.next(cell, way)));
  return [...ways].filter((one) => one !== cell && isGround(context, one)).length > 1;
}

/** Some empty cells that a snake can reach, at random. */
export function cellsAnywhere(context: TwistContext, random: Random): number[] {
  return Array.from({ length: TRIES }, () => context.drawCell(random))
    .filter((cell) => context.isEmpty(cell));
}

/** Some empty cells at random, each so many moves from a cell, so that no wall lies between. */
export function cellsNear(
  context: TwistContext,
  random: Random,
  origin: number,
  [least, most]: readonly [number, number],
): number[] {
  const moves = new Map([[origin, 0]]);
  const cells: number[] = [];
  for (const [cell, taken] of moves) {
    if (taken >= least && context.isEmpty(cell)) cells.push(cell);
    for (const way of taken < most ? DIRECTIONS : []) {
      const next = context.board.next(cell, way);
      if (!moves.has(next) && context.board.isOpen(next)) moves.set(next, taken + 1);
    }
  }
  return Array.from(
    { length: Math.min(TRIES, cells.length) },
    () => cells.splice(random.below(cells.length), 1)[0],
  );
}

/** The apples that have appeared in this step. */
export function newApples({ foods, tick }: TwistContext): Food[] {
  return foods.filter(({ placedAt }) => placedAt === tick);
}

/** The lowest number for a pair that is not among those in use. */
export function freePair(inUse: readonly unknown[]): number {
  const taken = new Set(inUse);
  let pair = 0;
  while (taken.has(pair)) pair++;
  return pair;
}
