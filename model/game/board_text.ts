import type { Point } from "../base/geometry.ts";
import type { Board } from "./board.ts";
import type { Food } from "./food.ts";
import { isObstacle, type Piece } from "./pieces.ts";
import { hasLeft, type SnakeView } from "./snake.ts";

/** The meaning of each glyph. */
export const LEGEND = "X wall   . empty   S head   s body   f food";

/** What there is to draw. A `GameManager` is one. */
export interface Scene {
  /** The size and the walls. */
  readonly board: Board;
  /** The snakes. A dead one is drawn only on the tick that it died. */
  readonly snakes: readonly SnakeView[];
  /** The apples. */
  readonly foods: readonly Food[];
  /** The pieces. */
  readonly pieces?: readonly Piece[];
  /** The number of steps played. */
  readonly tick: number;
}

/** A rectangular part of a board. */
export interface Area {
  /** The left column. */
  readonly x: number;
  /** The top row. */
  readonly y: number;
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
}

/** The part of a board, at most of the given size, that is best centred on a point. */
export function areaAround(board: Board, [x, y]: Point, columns: number, rows: number): Area {
  const width = Math.min(columns, board.width);
  const height = Math.min(rows, board.height);
  return {
    x: Math.max(0, Math.min(x - (width >> 1), board.width - width)),
    y: Math.max(0, Math.min(y - (height >> 1), board.height - height)),
    width,
    height,
  };
}

/** The rows of a scene, or of an area of it, in the glyphs of {@linkcode LEGEND}, `O` and the pieces. */
export function drawBoard(
  scene: Scene,
  area?: Area,
  snakeGlyphs?: (seat: number) => string,
): string[] {
  const { board } = scene;
  const { x, y, width, height } = area ?? { x: 0, y: 0, ...board };
  const glyphs = glyphsOf(scene, snakeGlyphs);
  return Array.from({ length: height }, (_, row) => {
    const first = board.cellAt(x, y + row);
    const line: string[] = [];
    for (let cell = first; cell < first + width; cell++) {
      line.push(board.isWall(cell) ? "X" : glyphs.get(cell) ?? ".");
    }
    return line.join("");
  });
}

/** The glyph of each cell that has anything but a wall on it. `snakeGlyphs` gives a seat's head and body. */
export function glyphsOf(
  { board, snakes, foods, pieces = [], tick }: Scene,
  snakeGlyphs: (seat: number) => string = () => "Ss",
): Map<number, string> {
  const glyphs = new Map<number, string>();
  for (const { cell, kind } of pieces) {
    if (!kind.isFlat || !glyphs.has(cell)) glyphs.set(cell, kind.glyph);
  }
  for (const { cell } of foods) glyphs.set(cell, "f");
  for (const { cell, kind } of pieces) if (isObstacle(kind)) glyphs.set(cell, kind.glyph);
  for (const cell of board.portalCells) glyphs.set(cell, "O");
  for (const [seat, snake] of snakes.entries()) {
    const [head, body] = snakeGlyphs(seat);
    if (snake.death && (snake.death.tick < tick || hasLeft(snake))) continue;
    for (let i = 0; i < snake.length; i++) glyphs.set(snake.at(i), i === 0 ? head : body);
  }
  return glyphs;
}
