import type { Board } from "../../model/board.ts";
import type { Point } from "../../model/geometry.ts";

/**
 * The line through a chain of cells. It runs straight on past a wrapping edge instead of jumping
 * back, so it may leave the board; `copies` says where to draw it again. A place on it is a
 * distance in cells from the first.
 */
export class Spine {
  readonly #board: Board;
  readonly #xs: Float64Array;
  readonly #ys: Float64Array;

  constructor(board: Board, length: number, cellAt: (index: number) => number) {
    this.#board = board;
    const xs = this.#xs = new Float64Array(length), ys = this.#ys = new Float64Array(length);
    for (let i = 0, lastX = 0, lastY = 0; i < length; i++) {
      const cell = cellAt(i), x = cell % board.width, y = (cell - x) / board.width;
      xs[i] = i === 0 ? x + 0.5 : xs[i - 1] + unwrapped(x - lastX);
      ys[i] = i === 0 ? y + 0.5 : ys[i - 1] + unwrapped(y - lastY);
      lastX = x;
      lastY = y;
    }
  }

  /** The point at a place. */
  at(place: number): Point {
    const xs = this.#xs, ys = this.#ys, last = xs.length - 1;
    const i = Math.min(Math.floor(place), last), j = Math.min(i + 1, last), share = place - i;
    return [xs[i] + (xs[j] - xs[i]) * share, ys[i] + (ys[j] - ys[i]) * share];
  }

  /** The line between two places, with a point only where it bends. */
  path(from: number, to: number): Path2D {
    const xs = this.#xs, ys = this.#ys, path = new Path2D();
    path.moveTo(...this.at(from));
    for (let i = Math.floor(from) + 1; i < to; i++) {
      if (xs[i - 1] !== xs[i + 1] && ys[i - 1] !== ys[i + 1]) path.lineTo(xs[i], ys[i]);
    }
    path.lineTo(...this.at(to));
    return path;
  }

  /** The shifts that bring each part of the line onto the board. */
  copies(): Point[] {
    if (!this.#board.wrap) return [[0, 0]];
    const { width, height } = this.#board, shifts = new Map<string, Point>();
    for (let i = 0, across = NaN, down = NaN; i < this.#xs.length; i++) {
      const x = Math.floor(this.#xs[i] / width), y = Math.floor(this.#ys[i] / height);
      if (x !== across || y !== down) shifts.set(`${x},${y}`, [-x * width, -y * height]);
      across = x;
      down = y;
    }
    return [...shifts.values()];
  }
}

function unwrapped(delta: number): number {
  return Math.abs(delta) > 1 ? -Math.sign(delta) : delta;
}
