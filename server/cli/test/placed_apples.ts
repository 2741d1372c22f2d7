import type { Point } from "../../../model/base/geometry.ts";
import { printable } from "../../../model/base/text.ts";
import type { GameManager } from "../../../model/rules/game_manager.ts";
import { UsageError } from "../common/command.ts";

/** The apples of `--apples-at`. They appear in order, never expire, and are the only ones. */
export class PlacedApples {
  readonly #waiting: Point[];
  readonly #atOnce: number;

  /** Takes cells as in "4,2 6,4", and how many apples there are at once. */
  constructor(text: string, atOnce: number) {
    this.#atOnce = atOnce;
    this.#waiting = text.replace(/\s*,\s*/g, ",").split(/[\s;]+/).filter(Boolean).map((word) => {
      const [, x, y] = /^\(?(\d+),(\d+)\)?$/.exec(word) ?? [];
      if (y) return [Number(x), Number(y)];
      throw new UsageError(`--apples-at takes cells as in "4,2 6,4", not "${printable(word)}"`);
    });
  }

  /** Refuses a cell that no apple can be on. */
  check({ board }: GameManager): void {
    const stray = this.#waiting.find((point) => !board.isOpen(board.cellAt(...point)));
    if (!stray) return;
    throw new UsageError(
      `--apples-at: no apple can be on ${stray}. Expected a cell with no wall or portal, x from 0 to ${
        board.width - 1
      } and y from 0 to ${board.height - 1}`,
    );
  }

  /** Puts the next apples on the board. One whose cell is taken waits until it is free. */
  stock(game: GameManager): void {
    while (
      game.status === "playing" && game.foods.length < this.#atOnce && this.#waiting.length > 0
    ) {
      const cell = game.board.cellAt(...this.#waiting[0]);
      if (!game.isFree(cell) || game.foods.some((food) => food.cell === cell)) return;
      game.addFood(this.#waiting.shift()!);
    }
  }
}
