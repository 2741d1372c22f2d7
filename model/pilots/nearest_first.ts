import type { Food } from "../food.ts";
import type { GameView } from "../game_manager.ts";
import type { SnakeView } from "../snake.ts";

/** A game's apples by their straight distance from a snake's head. */
export function nearestFirst(
  { board, foods, snakes }: GameView,
  { head }: SnakeView = snakes[0],
): Food[] {
  return foods.toSorted((a, b) => board.distance(head, a.cell) - board.distance(head, b.cell));
}
