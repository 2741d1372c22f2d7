import { opposite } from "../../base/geometry.ts";
import type { Food } from "../../game/food.ts";
import type { GameView } from "../../rules/game_manager.ts";

/**
 * The first snake's cells, tail first, after it has driven a route; undefined if the route is not
 * sure to be safe. A lone head is given with the cell before it, to which it can't turn back.
 */
export function bodyAfter(game: GameView, route: readonly number[]): number[] | undefined {
  const { board, tick, foods, snakes: [snake] } = game;
  // Once an apple has been eaten or has moved, the next may be anywhere, and make the snake grow.
  const isInTheWay = ({ cell, expiresAt }: Food): boolean =>
    route.slice(0, -1).includes(cell) || tick + route.length > expiresAt;
  if (foods.some(isInTheWay)) return undefined;
  if (route[0] === board.next(snake.head, opposite(snake.heading))) return undefined;
  const trail = snake.cells().reverse();
  const lastVisit = new Int32Array(board.size).fill(-1);
  trail.forEach((cell, index) => lastVisit[cell] = index);
  let { length, owed } = snake;
  for (const cell of route) {
    const isNext = board.isOpen(cell) && board.directionTo(trail[trail.length - 1], cell);
    if (!isNext || lastVisit[cell] >= Math.max(0, trail.length - Math.max(2, length))) {
      return undefined;
    }
    lastVisit[cell] = trail.push(cell) - 1;
    if (owed-- > 0 || foods.some((food) => food.cell === cell)) length++;
  }
  return trail.slice(-Math.max(2, length));
}
