import { opposite } from "../../base/geometry.ts";
import { OFF_BOARD } from "../../game/board.ts";
import { leavesOnMove } from "../../game/rules.ts";
import type { GameView } from "../../rules/game_manager.ts";
import type { Streets } from "./streets.ts";

/** When the body will have left each cell and each island, counted in moves from now. */
export class Timetable {
  /** For each cell, the move on which the tail leaves it, or 0. It may be entered on any later one. */
  readonly cells: Int32Array;
  /** For each island, the last of those for the cells beside it. */
  readonly islands: Int32Array;
  /** The moves for which the body stays on a cell that the head enters. */
  stay = 0;
  /** Whether the snake keeps to the streets, or may go any way. */
  keepsToStreets = true;
  readonly #streets: Streets;

  /** Makes an empty timetable. */
  constructor(streets: Streets) {
    this.#streets = streets;
    this.cells = new Int32Array(streets.size);
    this.islands = new Int32Array(streets.size + 1);
  }

  /** The number of ways out of a cell. */
  get ways(): number {
    return this.keepsToStreets ? 2 : 4;
  }

  /** Fills it in from the first snake of a game. */
  read({ board, snakes: [snake] }: GameView): void {
    const { length, owed } = snake;
    this.cells.fill(0);
    this.islands.fill(0);
    for (let index = length - 1; index >= 0; index--) {
      this.book(snake.at(index), leavesOnMove(snake, index));
    }
    // Even a lone head can't turn straight back, so it counts as two cells.
    this.stay = Math.max(2, length + owed);
    const behind = board.next(snake.head, opposite(snake.heading));
    this.book(snake.head, this.stay);
    if (length === 1 && behind !== OFF_BOARD) this.cells[behind] = 1;
  }

  /** Notes that a cell is taken until a move that is later than any so far. */
  book(cell: number, until: number): void {
    const { islands } = this.#streets;
    this.cells[cell] =
      this.islands[islands[2 * cell]] =
      this.islands[islands[2 * cell + 1]] =
        until;
  }

  /** Where a way out of a cell leads. */
  target(cell: number, way: number): number {
    const { exits, neighbours } = this.#streets;
    return this.keepsToStreets ? exits[2 * cell + way] : neighbours[4 * cell + way];
  }

  /**
   * Whether a way, to a cell on the board, keeps the island rule for the body as it will be after
   * move `when`: it is the only exit left, or it leads to an island that the body will have left.
   */
  allows(cell: number, way: number, when: number): boolean {
    if (!this.keepsToStreets) return true;
    const other = this.#streets.exits[2 * cell + 1 - way];
    return other === OFF_BOARD || this.cells[other] > when || this.islandLeft(cell, way) < when;
  }

  /** The move on which the body leaves the island that a street leads to. */
  islandLeft(cell: number, way: number): number {
    const { exits, islands } = this.#streets;
    return this.islands[islands[2 * exits[2 * cell + way] + way]];
  }
}
