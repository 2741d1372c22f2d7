import { OFF_BOARD } from "../../model/board.ts";
import type { GameView } from "../../model/game_manager.ts";
import {
  type Direction,
  DIRECTION_NAMES,
  DIRECTIONS,
  opposite,
  type Point,
} from "../../model/geometry.ts";
import { shortestOffset } from "../draw/shapes.ts";

/** An obstacle ahead is mentioned at every step once it is this near. */
const NEAR = 3;

/** Where the apple and the nearest obstacle are, in words, for a player who can't see the board. */
export function describeSurroundings(game: GameView): string {
  const { heading } = game.snakes[0], [dx, dy] = appleOffset(game);
  const apple = [
    dx !== 0 && `${Math.abs(dx)} ${dx > 0 ? "east" : "west"}`,
    dy !== 0 && `${Math.abs(dy)} ${dy > 0 ? "south" : "north"}`,
  ].filter(Boolean).join(", ");
  const ways = [
    heading,
    ...DIRECTIONS.filter((way) => way !== heading && way !== opposite(heading)),
  ];
  const sights = ways.map((way) => obstacleTowards(game, way)), [ahead] = sights;
  const nearest = sights.reduce((a, b) => b.distance < a.distance ? b : a);
  const obstacles = [...new Set([ahead, nearest])].filter(({ distance }) => distance < Infinity)
    .map(({ what, distance, way }) => `${what} ${distance} ${DIRECTION_NAMES[way]}.`);
  return [apple && `Apple ${apple}.`, ...obstacles].join(" ").trim();
}

/** Whether this is a moment to speak: level with the apple, or about to hit something. */
export function isWorthDescribing(game: GameView): boolean {
  const { heading } = game.snakes[0], [dx, dy] = appleOffset(game);
  const toGo = heading === "N" || heading === "S" ? dy : dx;
  return Math.abs(toGo) <= 1 || obstacleTowards(game, heading).distance <= NEAR;
}

function appleOffset({ board, foods: [food], snakes: [{ head }] }: GameView): Point {
  return shortestOffset(board, board.pointOf(head), board.pointOf(food?.cell ?? head));
}

function obstacleTowards(
  game: GameView,
  way: Direction,
): { what: string; distance: number; way: Direction } {
  const { board, snakes: [{ head }] } = game;
  let cell = board.next(head, way), distance = 1;
  for (; game.isFree(cell); distance++) cell = board.next(cell, way);
  const what = cell === OFF_BOARD ? "Edge" : board.isWall(cell) ? "Wall" : "Snake";
  return { what, distance: cell === head ? Infinity : distance, way };
}
