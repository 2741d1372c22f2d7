import type { Death, SnakeView } from "./snake.ts";

/** A snake's leaving the game. */
export interface Elimination extends Death {
  /** Whose snake it was. */
  readonly seat: number;
}

/** The eliminations so far, earliest first. */
export function eliminationsOf(snakes: readonly SnakeView[]): Elimination[] {
  return snakes.flatMap(({ death }, seat) => death ? [{ ...death, seat }] : [])
    .sort((a, b) => a.tick - b.tick);
}

/** Each seat's place, from 1. Snakes that went in one step share a place, as do those still alive. A forfeit comes before its step. */
export function placingsOf(snakes: readonly SnakeView[]): number[] {
  const ends = snakes.map(({ death }) =>
    death ? death.tick - (death.cause === "forfeit" ? 0.5 : 0) : Infinity
  );
  return ends.map((own) => 1 + ends.filter((other) => other > own).length);
}
