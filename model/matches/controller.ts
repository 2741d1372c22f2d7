import type { Direction } from "../base/geometry.ts";
import type { GameView } from "../rules/game_manager.ts";
import type { Turn } from "./match.ts";

/** The answer "not yet": the step does not happen, and the controller is asked again. */
export const WAIT: unique symbol = Symbol("WAIT");

/** Whatever steers a snake: keys, recorded turns, a pilot, a worker or another program. */
export interface Controller {
  /**
   * The direction for the coming step, or undefined for straight on. `step` is the number of steps
   * that the match has played, in all its games. A dead snake's controller is not asked.
   */
  move(view: GameView, seat: number, step: number): Direction | undefined | typeof WAIT;
}

/** Makes the turns of a replay, each at its step. */
export function recorded(turns: Iterable<Turn>): Controller {
  const rest = turns[Symbol.iterator]();
  let next = rest.next();
  return {
    move(_view, _seat, step) {
      while (!next.done && next.value.step < step) next = rest.next();
      return !next.done && next.value.step === step ? next.value.direction : undefined;
    },
  };
}
