import { type Point, type Size } from "../../model/base/geometry.ts";
import type { BoardView } from "./board_view.ts";
import { headPoint } from "./shapes.ts";

/** In CSS pixels: the least cell worth showing a whole board at, and the cell to follow the head at. */
const MIN_CELL = 8;
const FOLLOW_CELL = 18;

/** The view is at least this many cells each way, so that a tiny board is not grotesque. */
const LEAST_VIEW = 5;

/** The least cell, in CSS pixels, where the whole board must show because it has several snakes. */
const OVERVIEW_CELL = 2;

/** The CSS pixels kept round the board for its rim. */
const RIM = 5;

/** In device pixels: the least side of a dot that a cell is rounded down for. */
const LEAST_DOT = 2;

/** Where a board lies on a canvas, in whole device pixels so that it is sharp. */
export interface Camera {
  /** The side of a cell. */
  readonly cell: number;
  /** The board's upper-left corner, which may be off the canvas. */
  readonly left: number;
  readonly top: number;
  /** The width of the rim round it. */
  readonly rim: number;
  /** Whether only a part of the board is in view. */
  readonly follows: boolean;
}

/**
 * Shows the whole board as large as fits, or, if its cells would be tiny, the part round `focus`. A
 * cell's side is a multiple of `dots`, unless that would cost too much of it.
 */
export function aimCamera(
  board: Size & { readonly wrap?: boolean },
  canvas: Size,
  density: number,
  focus: Point,
  minCell: number = MIN_CELL,
  dots = 1,
): Camera {
  const rim = Math.ceil(RIM * density);
  const fit = Math.floor(Math.min(
    (canvas.width - 2 * rim) / Math.max(board.width, LEAST_VIEW),
    (canvas.height - 2 * rim) / Math.max(board.height, LEAST_VIEW),
  ));
  const follows = fit < minCell * density;
  const side = follows ? Math.round(FOLLOW_CELL * density) : fit;
  const cell = side < LEAST_DOT * dots ? side : side - side % dots;
  const place = (cells: number, room: number, at: number): number => {
    const spare = room - cells * cell;
    const centred = Math.round(room / 2 - at * cell);
    if (spare >= 2 * rim) return spare >> 1;
    return board.wrap ? centred : Math.min(rim, Math.max(spare - rim, centred));
  };
  const left = place(board.width, canvas.width, focus[0]);
  return { cell, left, top: place(board.height, canvas.height, focus[1]), rim, follows };
}

/** The camera for a view of a game, which follows the first living snake if it must. */
export function cameraFor(
  { game, glide }: BoardView,
  canvas: Size,
  density: number,
  dots = 1,
): Camera {
  const { board, snakes } = game;
  const focus = headPoint(game, snakes.find((snake) => !snake.death) ?? snakes[0], glide);
  return aimCamera(
    board,
    canvas,
    density,
    focus,
    snakes.length > 1 ? OVERVIEW_CELL : MIN_CELL,
    dots,
  );
}

/** The camera, and more for the far side of a wrapping board where the view runs past an edge. */
export function tiled(
  camera: Camera,
  board: Size & { readonly wrap: boolean },
  canvas: Size,
): Camera[] {
  const starts = (start: number, cells: number, room: number): number[] => {
    const length = cells * camera.cell;
    if (!board.wrap || !camera.follows || length + 2 * camera.rim <= room) {
      return [start];
    }
    return [start, start - length, start + length].filter((one) => one < room && one + length > 0);
  };
  return starts(camera.left, board.width, canvas.width).flatMap((left) =>
    starts(camera.top, board.height, canvas.height).map((top) => ({ ...camera, left, top }))
  );
}
