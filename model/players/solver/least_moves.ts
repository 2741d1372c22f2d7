import { DIRECTIONS } from "../../base/geometry.ts";
import type { Board } from "../../game/board.ts";
import { CELL, type Position } from "../../game/position.ts";
import { KINDS } from "../../rules/puzzle/pieces.ts";

/** The most apples that the estimate goes round, and the most cells in all its maps of distances. */
const MAX_APPLES = 14;
const MAX_MAPPED = 16_000_000;

/**
 * For the positions that can follow one: the moves that would finish the puzzle if only walls were in
 * the way. No solution is shorter, and a move lowers it by at most one. `Infinity` if there is no way.
 */
export function leastMovesFrom(
  { board, foods, pieces, snakes }: Position,
): (position: Position) => number {
  const toExit = distancesTo(board, pieces.of(KINDS.exit)[0].cell);
  if (foods.some(({ cell }) => toExit[cell] === Infinity)) return () => Infinity;
  const apples = foods.map(({ cell }) => cell).sort((a, b) => toExit[b] - toExit[a])
    .slice(0, Math.min(MAX_APPLES, Math.floor(MAX_MAPPED / board.size) - 1));
  const toApple = apples.map((cell) => distancesTo(board, cell));
  if (snakes.length > 1) return (position) => leastForSeveral(position, toExit, apples, toApple);
  /** For each set of apples, as bits, and each one of them: the moves from that, round the rest and out. */
  const tours = new Float32Array(apples.length << apples.length);
  const tour = (from: number, left: number): number => {
    let least = left === 0 ? toExit[from] : Infinity;
    for (let next = 0; next < apples.length; next++) {
      if (left >> next & 1) {
        least = Math.min(least, toApple[next][from] + tours[left * apples.length + next]);
      }
    }
    return least;
  };
  for (let left = 1; left < 1 << apples.length; left++) {
    apples.forEach((cell, first) => {
      if (left >> first & 1) tours[left * apples.length + first] = tour(cell, left ^ 1 << first);
    });
  }
  return ({ occupied, snakes: [{ head }] }) =>
    tour(
      head,
      apples.reduce((left, cell, bit) => occupied[cell] & CELL.food ? left | 1 << bit : left, 0),
    );
}

/** Each snake must go to the exit, and one of them round by the most awkward apple. */
function leastForSeveral(
  { occupied, snakes }: Position,
  toExit: Float32Array,
  apples: readonly number[],
  toApple: readonly Float32Array[],
): number {
  const heads = snakes.filter(({ death }) => !death).map(({ head }) => head);
  const direct = heads.reduce((sum, head) => sum + toExit[head], 0);
  const detourTo = (cell: number, apple: number): number =>
    occupied[cell] & CELL.food
      ? Math.min(...heads.map((head) => toApple[apple][head] + toExit[cell] - toExit[head]))
      : 0;
  return direct === Infinity ? direct : direct + Math.max(0, ...apples.map(detourTo));
}

/** Every move can be made the other way, so these are the distances from the cell too. */
function distancesTo(board: Board, goal: number): Float32Array {
  const distances = new Float32Array(board.size).fill(Infinity);
  const queue = new Int32Array(board.size);
  distances[queue[0] = goal] = 0;
  let found = 1;
  for (let done = 0; done < found; done++) {
    for (const way of DIRECTIONS) {
      const next = board.next(queue[done], way);
      if (!board.isOpen(next) || distances[next] < Infinity) continue;
      distances[queue[found++] = next] = distances[queue[done]] + 1;
    }
  }
  return distances;
}
