import {
  type Direction,
  DIRECTION_NAMES,
  DIRECTIONS,
  opposite,
} from "../../model/base/geometry.ts";
import { capitalised } from "../../model/base/text.ts";
import { OFF_BOARD } from "../../model/game/board.ts";
import { isObstacle } from "../../model/game/pieces.ts";
import type { SnakeView } from "../../model/game/snake.ts";
import { goalsOf } from "../../model/players/pilots/barriers.ts";
import type { GameView } from "../../model/rules/game_manager.ts";
import { looksOf } from "../draw/looks/looks.ts";
import { whereIs } from "../draw/looks/where.ts";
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
  const { heading } = snake;
  const goal = nearestGoal(game, snake);
  const place = whereIs(game, goal, snake);
  const isApple = game.foods.some(({ cell }) => cell === goal);
  const ways = [
    heading,
    ...DIRECTIONS.filter((way) => way !== heading && way !== opposite(heading)),
  ];
  const sights = ways.map((way) => obstacleTowards(game, snake, way));
  const [ahead] = sights;
  const nearest = sights.reduce((a, b) => b.distance < a.distance ? b : a);
  const obstacles = [...new Set([ahead, nearest])].filter(({ distance }) => distance < Infinity)
    .map(({ what, distance, way }) => `${what} ${distance} ${DIRECTION_NAMES[way]}.`);
  const isUrgent = isInDanger(game, snake);
  const advice = looksOf(game).flatMap((look) =>
    look.advice?.(game, snake, isUrgent ? snake.head : goal) ?? []
  );
  const bearing = place && `${isApple ? "Apple" : nameOfPiece(game, goal)} ${place}.`;
  // Danger can't wait for the rest.
  const lines = isUrgent ? advice : [bearing, ...advice];
  return [...lines, ...obstacles].join(" ").trim();
}

function isInDanger({ pieces }: GameView, { head }: SnakeView): boolean {
  return pieces.some(({ cell, kind }) => cell === head && kind.strikes);
}

/** Whether this is a moment to speak: level with the apple, in danger, or about to hit something. */
export function isWorthDescribing(game: GameView, snake: SnakeView): boolean {
  const { board } = game;
  const { head, heading } = snake;
  const [dx, dy] = shortestOffset(
    board,
    board.pointOf(head),
    board.pointOf(nearestGoal(game, snake)),
  );
  const toGo = heading === "N" || heading === "S" ? dy : dx;
  return Math.abs(toGo) <= 1 || isInDanger(game, snake) ||
    obstacleTowards(game, snake, heading).distance <= NEAR;
}

/** An apple, or a piece that leads to one. The head's own cell, if there is neither. */
function nearestGoal(game: GameView, { head }: SnakeView): number {
  const far = (cell: number): number => game.board.distance(head, cell);
  return goalsOf(game).sort((a, b) => far(a) - far(b))[0] ?? head;
}

function nameOfObstacle(game: GameView, cell: number): string {
  if (cell === OFF_BOARD) return "Edge";
  return game.board.isWall(cell) ? "Wall" : nameOfPiece(game, cell) ?? "Snake";
}

function nameOfPiece({ pieces }: GameView, cell: number): string | undefined {
  const name = pieces.find((piece) => piece.cell === cell && !piece.kind.isFlat)?.kind.name;
  return name && capitalised(name);
}

function obstacleTowards(game: GameView, { head }: SnakeView, way: Direction): Obstacle {
  const { board } = game;
  const isClear = (cell: number): boolean =>
    game.isFree(cell) &&
    !game.pieces.some((piece) => piece.cell === cell && isObstacle(piece.kind));
  let cell = board.next(head, way);
  let distance = 1;
  for (; cell !== head && isClear(cell); distance++) cell = board.next(cell, way);
  const what = nameOfObstacle(game, cell);
  return { what, distance: cell === head ? Infinity : distance, way };
}
