import type { GameManager } from "../game_manager.ts";
import type { Direction } from "../geometry.ts";
import type { SnakeView } from "../snake.ts";

/**
 * Chooses a snake's next move. It is asked once a step, for one game, and may remember a plan.
 * It sees what a player sees: the game does not show its generator.
 */
export type Pilot = (game: GameManager) => Direction;

/** Writes, for each cell of a snake, the first move on which a head could enter it. */
export function markBody(opensAt: Int32Array, snake: SnakeView, game: GameManager): void {
  const delay = snake.owed + (game.rules.tailIsFree ? 0 : 1);
  for (let i = 0; i < snake.length; i++) opensAt[snake.at(i)] = snake.length - i + delay;
}
