import { type Point, type Size } from "../../../model/base/geometry.ts";
import { aimCamera, type Camera } from "../../draw/camera.ts";

/** In CSS pixels: the largest cell that zooming gives, and how far the board's edge can be panned in. */
const MAX_CELL = 96;
const MARGIN = 24;

/** The part of a board that the editor shows. It moves only when it is told to. All in device pixels. */
export class Viewport {
  /** Undefined while the whole board is shown. */
  #zoomed: Camera | undefined;
  #board: Size = { width: 1, height: 1 };
  #canvas: Size = { width: 1, height: 1 };
  #density = 1;

  get camera(): Camera {
    const { cell, left, top, rim } = this.#zoomed ?? this.#whole;
    const margin = MARGIN * this.#density;
    const place = (at: number, cells: number, room: number): number => {
      const spare = room - cells * cell;
      return Math.round(spare >= 0 ? spare >> 1 : Math.min(margin, Math.max(spare - margin, at)));
    };
    const { width, height } = this.#board;
    return {
      cell,
      left: place(left, width, this.#canvas.width),
      top: place(top, height, this.#canvas.height),
      rim,
      follows: false,
    };
  }

  /** Takes the present sizes. A board of a new size is shown whole. */
  resize(board: Size, canvas: Size, density: number): void {
    if (board.width !== this.#board.width || board.height !== this.#board.height) this.showWhole();
    this.#board = board;
    this.#canvas = { width: canvas.width, height: canvas.height };
    this.#density = density;
  }

  showWhole(): void {
    this.#zoomed = undefined;
  }

  /** Scales the cells by a factor, keeping still what is at a point, or else in the middle. */
  zoom(factor: number, [x, y]: Point = [this.#canvas.width / 2, this.#canvas.height / 2]): void {
    const old = this.camera;
    const scaled = (factor > 1 ? Math.ceil : Math.floor)(old.cell * factor);
    const cell = Math.min(scaled, Math.max(old.cell, Math.round(MAX_CELL * this.#density)));
    const ratio = cell / old.cell;
    const zoomed = {
      ...old,
      cell,
      left: x - (x - old.left) * ratio,
      top: y - (y - old.top) * ratio,
    };
    this.#zoomed = cell > this.#whole.cell ? zoomed : undefined;
  }

  pan(dx: number, dy: number): void {
    const { camera } = this;
    this.#zoomed = { ...camera, left: camera.left + dx, top: camera.top + dy };
  }

  /** Pans as little as brings a cell into view. */
  reveal([x, y]: Point): void {
    const { cell, left, top } = this.camera;
    const shortfall = (start: number, room: number): number =>
      Math.max(0, -start) + Math.min(0, room - start - cell);
    const dx = shortfall(left + x * cell, this.#canvas.width);
    const dy = shortfall(top + y * cell, this.#canvas.height);
    if (dx !== 0 || dy !== 0) this.pan(dx, dy);
  }

  /** The cell at a point, which may be off the board. */
  cellAt([x, y]: Point): Point {
    const { cell, left, top } = this.camera;
    return [Math.floor((x - left) / cell), Math.floor((y - top) / cell)];
  }

  get #whole(): Camera {
    const fit = aimCamera(this.#board, this.#canvas, this.#density, [0, 0], -Infinity);
    return { ...fit, cell: Math.max(1, fit.cell) };
  }
}
