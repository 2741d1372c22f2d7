// Everything that moves is drawn in cell units: cell (x, y) is the square from x to x + 1.
import type { Board } from "../../model/board.ts";
import type { Point } from "../../model/geometry.ts";

export type Pen = CanvasRenderingContext2D;

export const TURN = 2 * Math.PI;

/** The middle of a cell. */
export function centreOf(board: Board, cell: number): Point {
  return [cell % board.width + 0.5, Math.floor(cell / board.width) + 0.5];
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
