import { OFF_BOARD } from "../../model/board.ts";
import type { GameView } from "../../model/game_manager.ts";
import {
  type Direction,
  DIRECTION_NAMES,
  DIRECTIONS,
  opposite,
  type Point,
} from "../../model/geometry.ts";
import type { SnakeView } from "../../model/snake.ts";
import { shortestOffset } from "../draw/shapes.ts";

/** An obstacle ahead is mentioned at every step once it is this near. */
const NEAR = 3;

interface Obstacle {
  readonly what: string;
  readonly distance: number;
  readonly way: Direction;
}

/** Where the nearest apple and obstacle are, in words, for a player who can't see the board. */
export function describeSurroundings(game: GameView, snake: SnakeView = game.snakes[0]): string {
  const { heading } = snake, [dx, dy] = appleOffset(game, snake);
  const apple = [
    dx !== 0 && `${Math.abs(dx)} ${dx > 0 ? "east" : "west"}`,
    dy !== 0 && `${Math.abs(dy)} ${dy > 0 ? "south" : "north"}`,
  ].filter(Boolean).join(", ");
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
  const { heading } = snake, [dx, dy] = appleOffset(game, snake);
  const toGo = heading === "N" || heading === "S" ? dy : dx;
  return Math.abs(toGo) <= 1 || obstacleTowards(game, snake, heading).distance <= NEAR;
}

function appleOffset({ board, foods }: GameView, { head }: SnakeView): Point {
  const [nearest] = foods.toSorted((a, b) =>
    board.distance(head, a.cell) - board.distance(head, b.cell)
  );
  return shortestOffset(board, board.pointOf(head), board.pointOf(nearest?.cell ?? head));
}

function obstacleTowards(game: GameView, { head }: SnakeView, way: Direction): Obstacle {
  const { board } = game;
  let cell = board.next(head, way), distance = 1;
  for (; cell !== head && game.isFree(cell); distance++) cell = board.next(cell, way);
  const what = cell === OFF_BOARD ? "Edge" : board.isWall(cell) ? "Wall" : "Snake";
  return { what, distance: cell === head ? Infinity : distance, way };
}
