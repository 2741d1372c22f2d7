import type { Food } from "../../game/food.ts";
import type { SnakeView } from "../../game/snake.ts";
import type { GameView } from "../../rules/game_manager.ts";

/** A game's apples by their straight distance from a snake's head. */
export function nearestFirst(
  { board, foods, snakes }: GameView,
  { head }: SnakeView = snakes[0],
): Food[] {
  return foods.toSorted((a, b) => board.distance(head, a.cell) - board.distance(head, b.cell));
}
