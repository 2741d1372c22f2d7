import { type Direction, DIRECTIONS, opposite } from "../../base/geometry.ts";
import { type Board, OFF_BOARD } from "../../game/board.ts";
import { reachableCells } from "../../game/regions.ts";

/** A side of a cell, as an index into `neighbours`. The opposite of a side is `side ^ 2`. */
export const NORTH = 0;
/** The next side, clockwise. */
export const EAST = 1;
/** The side opposite north. */
export const SOUTH = 2;
/** The side opposite east. */
export const WEST = 3;

/** The island that every crossing with a wall or the edge in it belongs to. */
const SHORE = 0;

/**
 * A board laid out as one-way streets: rows run west and east by turns, and columns south and north.
 * Every cell then has two exits, and lies beside two islands: the middle of its 2×2 block, and the
 * crossing where four blocks meet. Each exit keeps to one island and leaves the other for the next.
 *
 * On a board of whole blocks, a body that keeps to the streets lies on a tour exactly when it never
 * comes back to an island except by the way that it left. docs/autopilot.md has the picture.
 */
export class Streets {
  /** The number of cells on the board, walls included. */
  readonly size: number;
  /** The cells that the snake can reach. */
  readonly cells: Int32Array;
  /** At `4 * cell + side`, clockwise from north: the open neighbour, or `OFF_BOARD`. */
  readonly neighbours: Int32Array;
  /** At `2 * cell`, the exit that leads to another crossing; next, the one to another block. */
  readonly exits: Int32Array;
  /** At `2 * cell`, the number of its crossing; next, that of its block. */
  readonly islands: Int32Array;
  /** Whether the cells make whole blocks, so that the streets reach all of them. */
  readonly isRegular: boolean;

  /** Lays out the region that holds `origin`, with blocks counted from its upper-left corner. */
  constructor(board: Board, origin: number) {
    const { size, width } = board;
    const cells = reachableCells(board, [origin]);
    const neighbours = new Int32Array(4 * size).fill(OFF_BOARD);
    for (const cell of cells) {
      DIRECTIONS.forEach((way, side) => {
        const next = board.next(cell, way);
        if (board.isOpen(next) && next !== cell && isMainWay(board, cell, way)) {
          neighbours[4 * cell + side] = next;
        }
      });
    }
    this.size = size;
    this.cells = cells;
    this.neighbours = neighbours;
    this.exits = new Int32Array(2 * size).fill(OFF_BOARD);
    this.islands = new Int32Array(2 * size);

    /** The lowest cell of the square that lies to these two sides, if all four are open. */
    const square = (cell: number, across: number, along: number): number => {
      const beside = neighbours[4 * cell + across];
      const beyond = neighbours[4 * cell + along];
      return Math.min(cell, beside, beyond, neighbours[4 * Math.max(beside, 0) + along]);
    };
    const left = cells.reduce((least, cell) => Math.min(least, cell % width), width);
    const top = Math.floor(cells[0] / width);
    this.isRegular = board.portals.length === 0 &&
      (!board.wrap || width % 2 === 0 && board.height % 2 === 0);
    for (const cell of cells) {
      const [x, y] = board.pointOf(cell);
      const isRight = (x - left) % 2 === 1;
      const isLow = (y - top) % 2 === 1;
      const row = neighbours[4 * cell + (isLow ? EAST : WEST)];
      const column = neighbours[4 * cell + (isRight ? NORTH : SOUTH)];
      this.exits.set(isRight === isLow ? [column, row] : [row, column], 2 * cell);
      const crossing = square(cell, isRight ? EAST : WEST, isLow ? SOUTH : NORTH);
      const block = square(cell, isRight ? WEST : EAST, isLow ? NORTH : SOUTH);
      this.islands.set(
        [crossing, block].map((one) => one === OFF_BOARD ? SHORE : one + 1),
        2 * cell,
      );
      if (block === OFF_BOARD) this.isRegular = false;
    }
  }
}

/** Two cells may be joined twice, as on a wrapping board two cells wide. A tour may use only one way. */
function isMainWay(board: Board, cell: number, way: Direction): boolean {
  const next = board.next(cell, way);
  const [low, high] = cell < next ? [cell, next] : [next, cell];
  const main = (["E", "S", "W", "N"] as const).find((one) => board.next(low, one) === high);
  return main === (cell === low ? way : opposite(way));
}
