import { OFF_BOARD } from "../../model/board.ts";
import type { GameView } from "../../model/game_manager.ts";
import { type Direction, DIRECTION_NAMES, DIRECTIONS, opposite } from "../../model/geometry.ts";
import { nearestFirst } from "../../model/pilots/nearest_first.ts";
import type { SnakeView } from "../../model/snake.ts";
import { shortestOffset } from "../draw/shapes.ts";
import { whereIs } from "../draw/twists/where.ts";

/** An obstacle ahead is mentioned at every step once it is this near. */
const NEAR = 3;

interface Obstacle {
  readonly what: string;
  readonly distance: number;
  readonly way: Direction;
}

/** Where the nearest apple and obstacle are, in words, for a player who can't see the board. */
export function describeSurroundings(game: GameView, snake: SnakeView = game.snakes[0]): string {
  const { heading } = snake, apple = whereIs(game, nearestApple(game, snake), snake);
  const ways = [
    heading,
    ...DIRECTIONS.filter((way) => way !== heading && way !== opposite(heading)),
  ];
  const sights = ways.map((way) => obstacleTowards(game, snake, way)), [ahead] = sights;
  const nearest = sights.reduce((a, b) => b.distance < a.distance ? b : a);
  const obstacles = [...new Set([ahead, nearest])].filter(({ distance }) => distance < Infinity)
    .map(({ what, distance, way }) => `${what} ${distance} ${DIRECTION_NAMES[way]}.`);
  return [apple && `Apple ${apple}.`, ...obstacles].join(" ").trim();
}

/** Whether this is a moment to speak: level with the apple, or about to hit something. */
export function isWorthDescribing(game: GameView, snake: SnakeView): boolean {
  const { board } = game, { head, heading } = snake;
  const [dx, dy] = shortestOffset(
    board,
    board.pointOf(head),
    board.pointOf(nearestApple(game, snake)),
  );
  const toGo = heading === "N" || heading === "S" ? dy : dx;
  return Math.abs(toGo) <= 1 || obstacleTowards(game, snake, heading).distance <= NEAR;
}

/** The head's own cell, if there is no apple. */
function nearestApple(game: GameView, snake: SnakeView): number {
  return nearestFirst(game, snake)[0]?.cell ?? snake.head;
}

function obstacleTowards(game: GameView, { head }: SnakeView, way: Direction): Obstacle {
  const { board } = game;
  let cell = board.next(head, way), distance = 1;
  for (; cell !== head && game.isFree(cell); distance++) cell = board.next(cell, way);
  const what = cell === OFF_BOARD ? "Edge" : board.isWall(cell) ? "Wall" : "Snake";
  return { what, distance: cell === head ? Infinity : distance, way };
}
