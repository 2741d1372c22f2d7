import type { Board } from "./board.ts";
import { opposite } from "./geometry.ts";
import { PathFinder } from "./path_finder.ts";
import type { Random } from "./random.ts";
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

/** Decides where apples appear and how long they last. Nothing else draws random numbers. */
export class Orchard {
  /** The cells that a snake can reach past the walls, in row order. */
  readonly cells: Int32Array;
  readonly #board: Board;
  readonly #random: Random;
  readonly #paths: PathFinder;
  #scanned = 0;

  /** Serves the regions that hold the given heads. */
  constructor(board: Board, heads: readonly number[], random: Random) {
    this.cells = reachableCells(board, heads);
    this.#board = board;
    this.#random = random;
    this.#paths = new PathFinder(board);
  }

  /** The cells searched so far. Passing over a list is some sixteen times cheaper, and counts so. */
  get work(): number {
    return Math.floor(this.#scanned / 16) + this.#paths.work;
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
    let walk = 0, length = 0;
    for (const snake of snakes) {
      if (snake.death) continue;
      walk = Math.max(walk, this.#walk(snake, cell));
      length = Math.max(length, snake.length);
    }
    return walk + length + GRACE + this.#random.below(GRACE + walk);
  }

  #walk({ head, heading }: SnakeView, cell: number): number {
    const paths = this.#paths, budget = SEARCH_BUDGET;
    const forwards = paths.search(head, cell, { notFirst: opposite(heading), budget });
    if (forwards !== undefined) return forwards;
    const backwards = paths.gaveUp ? undefined : paths.search(head, cell, { budget });
    if (paths.gaveUp) return this.cells.length;
    // The only way is back through the head's cell, so allow for finding room to turn round.
    return (backwards ?? 0) + 2 * (this.#board.width + this.#board.height);
  }
}
