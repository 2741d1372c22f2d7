import type { Point } from "../../model/geometry.ts";

/** In CSS pixels: the least cell worth showing a whole board at, and the cell to follow the head at. */
const MIN_CELL = 8, FOLLOW_CELL = 18;

/** The CSS pixels kept round the board for its rim. */
export const RIM = 5;

interface Size {
  readonly width: number;
  readonly height: number;
}

/** Where a board lies on a canvas, in whole device pixels so that it is sharp. */
export interface Camera {
  /** The side of a cell. */
  readonly cell: number;
  /** The board's upper-left corner, which may be off the canvas. */
  readonly left: number;
  readonly top: number;
  /** Whether only a part of the board is in view. */
  readonly follows: boolean;
}

/** Shows the whole board as large as fits, or, if its cells would be tiny, the part round `focus`. */
export function aimCamera(
  board: Size,
  canvas: Size,
  density: number,
  focus: Point,
  minCell: number = MIN_CELL,
): Camera {
  const rim = Math.ceil(RIM * density);
  const fit = Math.floor(
    Math.min((canvas.width - 2 * rim) / board.width, (canvas.height - 2 * rim) / board.height),
  );
  const follows = fit < minCell * density,
    cell = follows ? Math.round(FOLLOW_CELL * density) : fit;
  const place = (cells: number, room: number, at: number): number => {
    const spare = room - cells * cell;
    if (spare >= 2 * rim) return spare >> 1;
    return Math.round(Math.min(rim, Math.max(spare - rim, room / 2 - at * cell)));
  };
  const left = place(board.width, canvas.width, focus[0]);
  return { cell, left, top: place(board.height, canvas.height, focus[1]), follows };
}
