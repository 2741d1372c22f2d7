import { opposite } from "../base/geometry.ts";
import type { Random } from "../base/random.ts";
import type { Board } from "./board.ts";
import { PathFinder } from "./path_finder.ts";
import { reachableCells } from "./regions.ts";
import type { SnakeView } from "./snake.ts";

/** Blind draws before listing the free cells. Either way each free cell is equally likely. */
const BLIND_DRAWS = 24;

/** The steps an apple allows for noticing it, and the least spread of its random extra. */
const GRACE = 20;

/**
 * The cells searched for the way to an apple. Past this, the way counts as the longest that it could
 * be, so that a long game in a huge maze is still quick to verify.
 */
const SEARCH_BUDGET = 10_000;

/** The most cells that a search scans, and the work that testing one counts for. */
const SCAN_CELLS = 2000;
const TEST_WORK = 4;

/** Decides where apples appear and how long they last. */
export class ApplePlacer {
  /** The cells that a snake can reach past the walls, in row order. */
  readonly cells: Int32Array;
  #board: Board;
  readonly #random: Random;
  #paths: PathFinder | undefined;
  #scanned = 0;
  #addedWalls = 0;

  /** Serves the regions that hold the given heads. `cells` is for a copy, which knows them. */
  constructor(board: Board, heads: readonly number[], random: Random, cells?: Int32Array) {
    this.cells = cells ?? reachableCells(board, heads);
    this.#board = board;
    this.#random = random;
  }

  /** The number of those cells that are still open. */
  get room(): number {
    return this.cells.length - this.#addedWalls;
  }

  /** The same, drawing from another generator. */
  copy(random: Random): ApplePlacer {
    const copy = new ApplePlacer(this.#board, [], random, this.cells);
    copy.#addedWalls = this.#addedWalls;
    return copy;
  }

  /** Takes the same board with a wall on one of its cells, which seals no other off. */
  addWall(board: Board): void {
    this.#board = board;
    this.#paths?.useBoard(board);
    this.#addedWalls++;
  }

  /** A reachable cell that passes a test, by draws from `random` and then by a bounded scan. */
  search(random: Random, accepts: (cell: number) => boolean): number | undefined {
    const { cells } = this;
    let index = 0;
    for (
      let tries = 0;
      tries < BLIND_DRAWS + Math.min(cells.length, SCAN_CELLS);
      tries++
    ) {
      index = tries < BLIND_DRAWS ? random.below(cells.length) : (index + 1) % cells.length;
      this.#scanned += 16 * TEST_WORK;
      if (accepts(cells[index])) return cells[index];
    }
    return undefined;
  }

  /** The cells searched so far. Passing over a list is some sixteen times cheaper, and counts so. */
  get work(): number {
    return Math.floor(this.#scanned / 16) + (this.#paths?.work ?? 0);
  }

  /** A uniformly random reachable cell among those that are 0 in `taken`, if there is one. */
  pick(taken: Uint8Array): number | undefined {
    const { cells } = this;
    for (let draw = 0; draw < BLIND_DRAWS; draw++) {
      const cell = cells[this.#random.below(cells.length)];
      if (taken[cell] === 0) return cell;
    }
    this.#scanned += cells.length;
    const free = cells.filter((cell) => taken[cell] === 0);
    return free.length ? free[this.#random.below(free.length)] : undefined;
  }

  /** Steps enough for any living snake to clear its own body and walk round the walls to `cell`. */
  lifetime(cell: number, snakes: readonly SnakeView[]): number {
    const walk = this.longestWalk(cell, snakes);
    const length = Math.max(0, ...snakes.map((snake) => snake.death ? 0 : snake.length));
    return walk + length + GRACE + this.#random.below(GRACE + walk);
  }

  /** The steps that the farthest living snake needs to walk round the walls to `cell`. */
  longestWalk(cell: number, snakes: readonly SnakeView[]): number {
    return Math.max(0, ...snakes.map((snake) => snake.death ? 0 : this.#walk(snake, cell)));
  }

  #walk({ head, heading }: SnakeView, cell: number): number {
    const paths = this.#paths ??= new PathFinder(this.#board);
    const budget = SEARCH_BUDGET;
    const forwards = paths.search(head, cell, { notFirst: opposite(heading), budget });
    if (forwards !== undefined) return forwards;
    const backwards = paths.gaveUp ? undefined : paths.search(head, cell, { budget });
    if (paths.gaveUp) return this.cells.length;
    // The only way is back through the head's cell, so allow for finding room to turn round.
    return (backwards ?? 0) + 2 * (this.#board.width + this.#board.height);
  }
}
