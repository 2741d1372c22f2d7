import type { Board } from "../board.ts";
import { DIRECTIONS } from "../geometry.ts";
import type { Twist } from "./twist.ts";
import { TwistContext } from "./twist_context.ts";

/** No wall lands within this many cells of a head. */
const CLEARANCE = 3;

/** The cells within which a wall's neighbours must find each other again. */
const DETOUR_CELLS = 60;

/** Every second apple leaves a wall cell, which seals nothing off and makes no dead end. */
export const walls: Twist = {
  name: "walls",
  stream: 3,
  upsetsPlans: true,
  afterStep(context, events, random) {
    for (const event of events) {
      if (event.type !== "ate" || context.snakes[event.seat].apples % 2 === 1) continue;
      const { board } = context, isClear = clearOfHeads(context);
      // One that stands alone leaves a way round it on both sides, so those come first.
      const cell = context.pickCell(random, (one) => isClear(one) && standsAlone(board, one)) ??
        context.pickCell(random, (one) => isClear(one) && hasDetour(board, one));
      if (cell !== undefined) context.setWall(cell);
    }
  },
};

/** Whether a cell is far from every head: both to the eye, and in moves through any portal. */
function clearOfHeads({ board, snakes }: TwistContext): (cell: number) => boolean {
  const heads = snakes.filter(({ death }) => !death).map(({ head }) => head);
  let near = heads;
  for (let moves = 0; moves < CLEARANCE; moves++) {
    near = [...new Set(near.flatMap((cell) => [cell, ...openNeighbours(board, cell)]))];
  }
  const isBeside = (cell: number, head: number): boolean => {
    const corner = board.cellAt(board.pointOf(cell)[0], board.pointOf(head)[1]);
    return board.distance(head, corner) <= CLEARANCE && board.distance(corner, cell) <= CLEARANCE;
  };
  return (cell) => !near.includes(cell) && !heads.some((head) => isBeside(cell, head));
}

/** Whether the eight cells round one are open, and make a ring. */
function standsAlone(board: Board, cell: number): boolean {
  return DIRECTIONS.every((way, index) => {
    const turn = DIRECTIONS[(index + 1) % 4], a = board.next(cell, way), b = board.next(cell, turn);
    if (!board.isOpen(a) || !board.isOpen(b)) return false;
    const corner = board.next(a, turn);
    return board.isOpen(corner) && corner === board.next(b, way) &&
      new Set([cell, a, b, corner]).size === 4;
  });
}

/** Whether a cell's neighbours would still be joined nearby, each with two ways out, without it. */
function hasDetour(board: Board, cell: number): boolean {
  const others = (from: number): number[] =>
    openNeighbours(board, from).filter((one) => one !== cell);
  const neighbours = others(cell), reached = new Set(neighbours.slice(0, 1));
  if (neighbours.some((one) => new Set(others(one)).size < 2)) return false;
  for (const from of reached) {
    if (reached.size > DETOUR_CELLS) break;
    for (const next of others(from)) reached.add(next);
  }
  return neighbours.every((one) => reached.has(one));
}

function openNeighbours(board: Board, cell: number): number[] {
  return DIRECTIONS.map((way) => board.next(cell, way)).filter((one) =>
    one !== cell && board.isOpen(one)
  );
}
