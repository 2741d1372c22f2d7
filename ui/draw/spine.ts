import { OFFSETS, type Point } from "../../model/base/geometry.ts";
import type { Board } from "../../model/game/board.ts";

const STILL: Point = [0, 0];

/** The longest snake that is detailed to its tip. It would fill any of the plain boards. */
const WHOLLY_DETAILED = 512;

/** How far back a snake has markings and round bends. They cost the most to paint, so the longer it is, the less far. */
export function detailedCells(length: number): number {
  return WHOLLY_DETAILED ** 2 / length;
}

/**
 * The line through a chain of cells. It runs straight on past a wrapping edge instead of jumping
 * back, so it may leave the board; `copies` says where to draw it again. At a portal or a jump it
 * breaks off. A place on it is a distance in cells from the first.
 */
export class Spine {
  readonly #board: Board;
  readonly #xs: Float64Array;
  readonly #ys: Float64Array;
  /** For each cell after which it breaks off, the way into the portal; or no way, for a jump. */
  readonly #breaks = new Map<number, Point>();

  readonly #rounded: readonly [from: number, to: number];

  /** Its bends are round between the two places in `rounded`, and tighten towards those, so that a gliding end never jumps. */
  constructor(
    board: Board,
    length: number,
    cellAt: (index: number) => number,
    rounded: readonly [from: number, to: number] = [0, 0],
  ) {
    this.#board = board;
    this.#rounded = rounded;
    const xs = this.#xs = new Float64Array(length);
    const ys = this.#ys = new Float64Array(length);
    let last = 0;
    let lastX = 0;
    let lastY = 0;
    for (let i = 0; i < length; i++) {
      const cell = cellAt(i);
      const x = cell % board.width;
      const y = (cell - x) / board.width;
      const isJoined = i > 0 &&
        (Math.abs(x - lastX) + Math.abs(y - lastY) <= 1 || board.distance(last, cell) <= 1);
      xs[i] = isJoined ? xs[i - 1] + unwrapped(x - lastX) : x + 0.5;
      ys[i] = isJoined ? ys[i - 1] + unwrapped(y - lastY) : y + 0.5;
      if (i > 0 && !isJoined) {
        const way = board.directionTo(last, cell);
        this.#breaks.set(i - 1, way ? OFFSETS[way] : STILL);
      }
      last = cell;
      lastX = x;
      lastY = y;
    }
  }

  /** Both ends of every jump that is not through a portal. */
  get jumpEnds(): Point[] {
    return [...this.#breaks].flatMap(([i, way]) =>
      way === STILL ? [this.at(i), this.at(i + 1)] : []
    );
  }

  /** Whether it breaks off after the cell at a place. */
  breaksAfter(place: number): boolean {
    return this.#breaks.has(place);
  }

  /** The point at a place. */
  at(place: number): Point {
    const xs = this.#xs;
    const ys = this.#ys;
    const bend = Math.round(place);
    const radius = this.#radiusAt(bend);
    const cellsPast = (place - bend) * this.#paceAfter(Math.floor(place));
    if (Math.abs(cellsPast) < radius) {
      const angle = (cellsPast + radius) / radius * Math.PI / 4;
      const before = radius * (1 - Math.sin(angle));
      const after = radius * (1 - Math.cos(angle));
      const [inX, inY] = this.#wayAfter(bend - 1);
      const [outX, outY] = this.#wayAfter(bend);
      return [xs[bend] - before * inX + after * outX, ys[bend] - before * inY + after * outY];
    }
    const last = xs.length - 1;
    const i = Math.min(Math.floor(place), last);
    const j = Math.min(i + 1, last);
    const share = place - i;
    const way = this.#breaks.get(i);
    if (!way) return [xs[i] + (xs[j] - xs[i]) * share, ys[i] + (ys[j] - ys[i]) * share];
    const [end, far] = share < 0.5 ? [i, 2 * share] : [j, 2 * share - 2];
    return [xs[end] + way[0] * far, ys[end] + way[1] * far];
  }

  /** The line between two places, with a point only where it bends or breaks off. */
  path(from: number, to: number): Path2D {
    const xs = this.#xs;
    const ys = this.#ys;
    const breaks = this.#breaks;
    const path = new Path2D();
    path.moveTo(...this.at(from));
    for (let i = Math.floor(from); i < to + 0.5; i++) {
      const way = breaks.size > 0 ? breaks.get(i) : undefined;
      const bends = xs[i - 1] !== xs[i + 1] && ys[i - 1] !== ys[i + 1] || way ||
        breaks.size > 0 && breaks.has(i - 1);
      const radius = bends ? this.#radiusAt(i) : 0;
      if (radius > 0) {
        const start = i - radius / this.#paceAfter(i - 1);
        const end = i + radius / this.#paceAfter(i);
        const [dx, dy] = this.#wayAfter(i);
        if (start >= from && end <= to) path.arcTo(xs[i], ys[i], xs[i] + dx, ys[i] + dy, radius);
        else this.#addBend(path, Math.max(from, start), Math.min(to, end));
      } else if (i > from && i < to && bends) path.lineTo(xs[i], ys[i]);
      if (!way || i + 0.5 <= from || i + 0.5 > to) continue;
      path.lineTo(xs[i] + way[0], ys[i] + way[1]);
      path.moveTo(xs[i + 1] - way[0], ys[i + 1] - way[1]);
    }
    path.lineTo(...this.at(to));
    return path;
  }

  /** The shifts that bring each part of the line onto the board. */
  copies(): Point[] {
    if (!this.#board.wrap) return [[0, 0]];
    const { width, height } = this.#board;
    const shifts = new Map<string, Point>();
    let across = NaN;
    let down = NaN;
    for (let i = 0; i < this.#xs.length; i++) {
      const x = Math.floor(this.#xs[i] / width);
      const y = Math.floor(this.#ys[i] / height);
      if (x !== across || y !== down) shifts.set(`${x},${y}`, [-x * width, -y * height]);
      across = x;
      down = y;
    }
    return [...shifts.values()];
  }

  /** The way from one cell to the next, or into the portal between them. */
  #wayAfter(i: number): Point {
    return this.#breaks.get(i) ?? [this.#xs[i + 1] - this.#xs[i], this.#ys[i + 1] - this.#ys[i]];
  }

  /** The cells that the line covers from one cell to the next: through a portal, one on each side. */
  #paceAfter(i: number): number {
    return this.#breaks.has(i) ? 2 : 1;
  }

  /** Zero where it runs straight, or jumps. */
  #radiusAt(i: number): number {
    const [from, to] = this.#rounded;
    if (i >= to) return 0;
    const [inX, inY] = this.#wayAfter(i - 1);
    const [outX, outY] = this.#wayAfter(i);
    const isCorner = Math.abs(inX * outY - inY * outX) === 1;
    return isCorner ? Math.max(0, Math.min(0.5, i - from, to - i)) : 0;
  }

  /** Adds a part of one bend, as a curve through its ends and its middle. */
  #addBend(path: Path2D, from: number, to: number): void {
    if (from >= to) return;
    const [start, middle, end] = [from, (from + to) / 2, to].map((place) => this.at(place));
    const control = (axis: 0 | 1): number => 2 * middle[axis] - (start[axis] + end[axis]) / 2;
    path.lineTo(...start);
    path.quadraticCurveTo(control(0), control(1), ...end);
  }
}

function unwrapped(delta: number): number {
  return Math.abs(delta) > 1 ? -Math.sign(delta) : delta;
}
