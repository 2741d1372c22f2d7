import { type Direction, DIRECTIONS } from "../base/geometry.ts";
import type { Board } from "./board.ts";

/** What a search must respect besides the walls. */
export interface SearchLimits {
  /** A direction that the first move may not take. */
  readonly notFirst?: Direction;
  /** For each cell, the first move on which it may be entered. The goal is exempt. */
  readonly opensAt?: Int32Array;
  /** The most cells to look at before giving up. */
  readonly budget?: number;
}

/** A* search for shortest paths. It keeps its buffers, so a short search is cheap on any board. */
export class PathFinder {
  /** The number of cells that all searches so far have looked at. */
  work = 0;
  /** Whether the last search ran out of budget, so that a way may exist all the same. */
  gaveUp = false;
  #board: Board;
  /** For each cell, 0 if unreached, or else 1 plus the moves to it. */
  readonly #moves: Int32Array;
  readonly #arrivedBy: Uint8Array;
  readonly #parent: Int32Array;
  #touched: number[] = [];

  /** Prepares searches on one board. */
  constructor(board: Board) {
    this.#board = board;
    this.#moves = new Int32Array(board.size);
    this.#parent = new Int32Array(board.size);
    this.#arrivedBy = new Uint8Array(board.size);
  }

  /** Searches another board of the same size from now on. */
  useBoard(board: Board): void {
    this.#board = board;
  }

  /** The fewest moves from one cell to another, which may be a wall; undefined if there is no way. */
  search(from: number, goal: number, limits: SearchLimits = {}): number | undefined {
    const { notFirst, opensAt, budget = Infinity } = limits;
    const board = this.#board;
    const moves = this.#moves;
    for (const cell of this.#touched) moves[cell] = 0;
    const touched = this.#touched = [from];
    moves[from] = 1;
    const nearest = board.leastMoves(from, goal);
    // A move raises the estimated total by 0, 1 or 2, so three stacks make a priority queue.
    const stacks: number[][] = [[], [], []];
    stacks[nearest % 3].push(from);
    let total = nearest;
    for (let waiting = 1; waiting > 0;) {
      this.gaveUp = touched.length >= budget;
      if (this.gaveUp) break;
      const cell = stacks[total % 3].pop();
      if (cell === undefined) {
        total++;
        continue;
      }
      waiting--;
      this.work++;
      if (cell === goal) return moves[cell] - 1;
      const taken = moves[cell];
      for (let side = 0; side < 4; side++) {
        if (cell === from && DIRECTIONS[side] === notFirst) continue;
        const next = board.next(cell, DIRECTIONS[side]);
        if (next !== goal && (!board.isOpen(next) || opensAt && opensAt[next] > taken)) continue;
        if (moves[next] === 0) touched.push(next);
        else if (moves[next] <= taken + 1) continue;
        moves[next] = taken + 1;
        this.#parent[next] = cell;
        this.#arrivedBy[next] = side;
        stacks[(taken + board.leastMoves(next, goal)) % 3].push(next);
        waiting++;
      }
    }
    return undefined;
  }

  /** The moves to a cell that the last search reached. */
  pathTo(cell: number): Direction[] {
    const path: Direction[] = [];
    for (; this.#moves[cell] > 1; cell = this.#parent[cell]) {
      path.push(DIRECTIONS[this.#arrivedBy[cell]]);
    }
    return path.reverse();
  }
}
