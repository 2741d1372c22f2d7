import { areaAround, drawBoard, type Scene } from "../../model/board_text.ts";
import type { GameManager } from "../../model/game_manager.ts";
import type { Cause } from "../../model/snake.ts";
import { count, grouped } from "../../model/text.ts";
import { styled, type Terminal } from "./terminal.ts";

/** Larger boards are shown through a window. */
const MAX_COLUMNS = 120, MAX_ROWS = 60, WINDOW_COLUMNS = 61, WINDOW_ROWS = 21;

const CAUSES: Readonly<Record<Cause, string>> = {
  edge: "the edge",
  wall: "a wall",
  self: "itself",
  snake: "another snake",
};

/** A state as one line of JSON, for `--json`. */
export function stateLine(game: GameManager): string {
  const { board } = game;
  return JSON.stringify({
    tick: game.tick,
    status: game.status,
    board: drawBoard(game),
    snakes: game.snakes.map((snake) => ({
      body: snake.cells().map((cell) => board.pointOf(cell)),
      heading: snake.heading,
      score: snake.score,
      cause: snake.death?.cause ?? null,
    })),
    foods: game.foods.map((food) => board.pointOf(food.cell)),
  });
}

/** Where a game stands, in a sentence. */
export function describeGame(game: GameManager): string {
  const fates = game.snakes.map(({ death, length, score, apples }, seat) => {
    const who = game.snakes.length > 1 ? `Snake ${seat + 1}` : "The snake";
    const fate = death
      ? `died: it hit ${CAUSES[death.cause]}`
      : game.status === "won"
      ? "won: no cell is left for an apple"
      : "is alive";
    return `${who} ${fate}. Length ${grouped(length)}, ${count(apples, "apple")}, ${
      count(score, "point")
    }.`;
  });
  return `Step ${grouped(game.tick)}. ${fates.join(" ")}`;
}

/** Prints a board, or the part round the head if it is very large. */
export function printBoard(terminal: Terminal, scene: Scene): void {
  const { board, snakes } = scene, fits = board.width <= MAX_COLUMNS && board.height <= MAX_ROWS;
  const area = fits
    ? undefined
    : areaAround(board, board.pointOf(snakes[0].head), WINDOW_COLUMNS, WINDOW_ROWS);
  if (area) {
    const { x, y, width, height } = area;
    terminal.print(
      `(a window round the head: x ${x} to ${x + width - 1}, y ${y} to ${y + height - 1})`,
    );
  }
  const text = drawBoard(scene, area).join("\n");
  terminal.print(text.replace(/\.+|[Ss]+|f/g, (run) => {
    return styled(terminal, run[0] === "." ? "dim" : run === "f" ? "red" : "green", run);
  }));
}
