import type { Direction } from "../geometry.ts";

/**
 * Steers one snake through one game. It sees what a player sees: a game does not show its
 * generator.
 */
export interface Pilot {
  /** The next move. It is asked once a step. */
  next(): Direction;
}
