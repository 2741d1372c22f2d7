import type { Direction } from "../base/geometry.ts";
import type { GameEvent } from "../game/events.ts";
import { type Controller, WAIT } from "./controller.ts";
import type { Match } from "./match.ts";

/** Steps a match, with a controller in each seat. It has no clock: the caller decides when. */
export class Runner {
  /** The match that it plays. */
  readonly match: Match;
  readonly #controllers: Controller[];
  /** The answers for the coming step. They are kept while a seat waits, so none is asked twice. */
  readonly #moves: (Direction | undefined)[] = [];
  readonly #hasAnswered: boolean[] = [];

  /** Takes a controller for each seat, in order. */
  constructor(match: Match, controllers: readonly Controller[]) {
    const { seats } = match.setup;
    if (controllers.length !== seats) {
      throw new RangeError(`Expected ${seats} controllers, not ${controllers.length}.`);
    }
    this.match = match;
    this.#controllers = [...controllers];
  }

  /** Who steers each seat. */
  get controllers(): readonly Controller[] {
    return this.#controllers;
  }

  /** Gives a seat to another controller, from the coming step on. */
  replace(seat: number, controller: Controller): void {
    if (!this.#controllers[seat]) throw new RangeError(`There is no seat ${seat}.`);
    this.#controllers[seat] = controller;
    this.#hasAnswered[seat] = false;
  }

  /**
   * Plays one step and reports what happened, or gives `WAIT` if a controller is not ready. After a
   * game has ended it sets up the next one instead, if the match has another.
   */
  step(): readonly GameEvent[] | typeof WAIT {
    const { match } = this;
    if (match.roundOver) {
      match.nextRound();
      return [];
    }
    if (!this.#collectMoves()) return WAIT;
    for (let seat = 0; seat < this.#moves.length; seat++) this.#hasAnswered[seat] = false;
    return match.step(this.#moves);
  }

  /** Asks every seat that has not answered, so that slow ones think at the same time. */
  #collectMoves(): boolean {
    const { game, steps } = this.match;
    let isComplete = true;
    for (let seat = 0; seat < this.#controllers.length; seat++) {
      if (this.#hasAnswered[seat]) continue;
      const isDead = game.snakes[seat].death !== undefined;
      const move = isDead ? undefined : this.#controllers[seat].move(game, seat, steps);
      if (move === WAIT) isComplete = false;
      else {
        this.#moves[seat] = move;
        this.#hasAnswered[seat] = true;
      }
    }
    return isComplete;
  }
}
