import type { Board } from "../../game/board.ts";
import { CLASSIC_RULES } from "../../game/rules.ts";
import type { Snake, SnakeView } from "../../game/snake.ts";
import type { Start, StartingBoard } from "../rule_set.ts";
import { snakeOn, startsAvoiding } from "../snake/start.ts";
import { obstaclesAmong } from "./pieces.ts";

/** The most snakes in a puzzle. */
export const MAX_SNAKES = 3;

/** The least and the greatest length that one may be given. */
export const LENGTHS = [2, 9] as const;

/** The starts that a puzzle gives a length. With none, it has one snake, on its first start. */
export function measuredStarts({ puzzle, starts }: StartingBoard): Start[] {
  return puzzle ? starts.filter(({ length }) => length !== undefined) : [];
}

/** The number of snakes in a puzzle. */
export function snakesIn(level: StartingBoard): number {
  return measuredStarts(level).length || 1;
}

/** A puzzle's snakes as they start. None lies on another, or on a piece that is not flat. */
export function snakesOn(board: Board, level: StartingBoard): Snake[] {
  const obstacles = obstaclesAmong(level.puzzle);
  const starts = startsAvoiding(obstacles, board, level, snakesIn(level));
  const taken = new Set([
    ...starts.map(({ x, y }) => board.cellAt(x, y)),
    ...obstacles.map((at) => board.cellAt(...at)),
  ]);
  return starts.map((start) =>
    snakeOn(board, start, start.length ?? CLASSIC_RULES.startLength, taken)
  );
}

/** The seat of the snake that is on a cell, or -1. */
export function seatOn(snakes: readonly SnakeView[], cell: number): number {
  return snakes.findIndex((snake) => !snake.death && snake.cells().includes(cell));
}
