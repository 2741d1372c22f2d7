// Everything that moves is drawn in cell units: cell (x, y) is the square from x to x + 1.
import { type Direction, OFFSETS, type Point } from "../../model/base/geometry.ts";
import type { Board } from "../../model/game/board.ts";
import type { SnakeView } from "../../model/game/snake.ts";
import type { GameView } from "../../model/rules/game_manager.ts";

/** What draws on a canvas. */
export type Pen = CanvasRenderingContext2D;

/** A whole turn, in radians. */
export const TURN = 2 * Math.PI;

/** The middle of a cell. */
export function centreOf(board: Board, cell: number): Point {
  return [cell % board.width + 0.5, Math.floor(cell / board.width) + 0.5];
}

/** A direction as an angle from east. */
export function angleOf(direction: Direction): number {
  return Math.atan2(OFFSETS[direction][1], OFFSETS[direction][0]);
}

/** How far one point is from another on each axis, through a wrapping edge if that is shorter. */
export function shortestOffset(board: Board, from: Point, to: Point): Point {
  const along = (offset: number, side: number): number =>
    board.wrap && Math.abs(offset) > side / 2 ? offset - Math.sign(offset) * side : offset;
  return [along(to[0] - from[0], board.width), along(to[1] - from[1], board.height)];
}

/** Fills an ellipse, or a circle if given one radius. */
export function blob(
  pen: Pen,
  colour: string,
  x: number,
  y: number,
  radiusX: number,
  radiusY = radiusX,
  rotation = 0,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, radiusX, radiusY, rotation, 0, TURN);
  pen.fill();
}

/** Strokes a path. */
export function trace(pen: Pen, colour: string, width: number, path: Path2D): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(path);
}

/** Draws with the origin moved to a point, then turned and scaled. */
export function placed(
  pen: Pen,
  [x, y]: Point,
  angle: number,
  scale: number,
  draw: () => void,
): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

/** Writes bold text with a halo, centred on a point. */
export function write(
  pen: Pen,
  at: Point,
  text: string,
  colour: string,
  halo: string,
  size = 1,
): void {
  // Browsers round very small font sizes, so the text is drawn large and scaled down.
  placed(pen, at, 0, size / 50, () => {
    pen.font = "800 32px system-ui,sans-serif";
    pen.textAlign = "center";
    pen.lineWidth = 8;
    pen.strokeStyle = halo;
    pen.strokeText(text, 0, 0);
    pen.fillStyle = colour;
    pen.fillText(text, 0, 0);
  });
}

/** Where a snake's head is drawn, between its last cell and its present one. */
export function headPoint({ board, tick }: GameView, snake: SnakeView, glide: number): Point {
  const [x, y] = centreOf(board, snake.head);
  const [dx, dy] = OFFSETS[snake.heading];
  const behind = snake.death || snake.blockedAt === tick ? 0 : 1 - glide;
  return [x - dx * behind, y - dy * behind];
}
