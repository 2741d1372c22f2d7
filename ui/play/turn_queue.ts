import { type Direction, opposite } from "../../model/geometry.ts";

const CAPACITY = 3;

/** Turns that were asked for faster than the snake moves. They happen in order, one a step. */
export class TurnQueue {
  readonly #turns: Direction[] = [];

  /** The last turn asked for that is still to come. */
  get latest(): Direction | undefined {
    return this.#turns.at(-1);
  }

  /** Queues a turn, unless it would be no turn or a reversal by the time that it comes. */
  push(direction: Direction, heading: Direction): void {
    const before = this.latest ?? heading;
    const isTurn = direction !== before && direction !== opposite(before);
    if (isTurn && this.#turns.length < CAPACITY) this.#turns.push(direction);
  }

  /** Takes the turn for this step. */
  shift(): Direction | undefined {
    return this.#turns.shift();
  }
}
