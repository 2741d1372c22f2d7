import { type Direction, opposite } from "../../model/base/geometry.ts";
import type { Controller } from "../../model/matches/controller.ts";
import type { GameView } from "../../model/rules/game_manager.ts";

const CAPACITY = 3;

/** A person's controller. Turns asked for faster than the snake moves happen in order, one a step. */
export class TurnQueue implements Controller {
  readonly #turns: Direction[] = [];

  /** The last turn asked for that is still to come. */
  get latest(): Direction | undefined {
    return this.#turns.at(-1);
  }

  /** Queues a turn, unless it would be no turn or a reversal by the time that it comes. With no `heading`, any is one. */
  push(direction: Direction, heading: Direction | undefined): void {
    const before = this.latest ?? heading;
    const isTurn = !before || direction !== before && direction !== opposite(before);
    if (isTurn && this.#turns.length < CAPACITY) this.#turns.push(direction);
  }

  /** Forgets the turns still to come. */
  clear(): void {
    this.#turns.length = 0;
  }

  /** While a piece steers the snake, a turn waits for the step after. */
  move(view: GameView, seat: number): Direction | undefined {
    const steered = steeredWay(view, seat);
    return !steered || steered === this.#turns[0] ? this.#turns.shift() : undefined;
  }
}

/** The way that a piece under a snake's head is about to send it. */
export function steeredWay({ pieces, snakes }: GameView, seat: number): Direction | undefined {
  const piece = pieces.find(({ kind, cell }) => kind.steers && cell === snakes[seat].head);
  return piece?.kind.steers?.(piece);
}
