import { type Direction, DIRECTIONS, type Point } from "../base/geometry.ts";
import { Wall } from "./wall.ts";

/** The most cells a board may have, in any shape. */
export const MAX_CELLS = 4_000_000;

/** Stands for a cell beyond the edge. */
export const OFF_BOARD: number = -1;

/** Two cells that lead to each other. A head that would enter one comes out beyond the other. */
export type Portal = readonly [a: Point, b: Point];

/** The most portals that a level can have. */
export const MAX_PORTALS = 24;

/** What a board is made from. */
export interface Layout {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The walls, which may overlap. */
  readonly walls: readonly Wall[];
  /** Whether leaving by one edge leads in at the opposite one. */
  readonly wrap: boolean;
  /** The portals, if it has any. */
  readonly portals?: readonly Portal[];
}

/** What a cell can be besides open. */
const WALL = 1;
const PORTAL = 2;

/** The part of a game that never moves. It alone knows what is next to what. Cells are numbered row by row, from 0. */
export class Board implements Layout {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The walls it was made from. */
  readonly walls: readonly Wall[];
  /** Whether the edges wrap. */
  readonly wrap: boolean;
  /** The number of cells. */
  readonly size: number;
  /** Its portals. */
  readonly portals: readonly Portal[];
  readonly #solid: Uint8Array;
  /** For each end of a portal, the other end. Undefined if there are none. */
  readonly #otherEnds: ReadonlyMap<number, number> | undefined;

  /**
   * Takes time linear in cells plus walls, however much the walls overlap. `solid` is for
   * {@linkcode Board.withWall}, which has the cells worked out already.
   */
  constructor({ width, height, walls, wrap, portals = [] }: Layout, solid?: Uint8Array) {
    const size = width * height;
    if (![width, height].every((side) => Number.isInteger(side) && side > 0) || size > MAX_CELLS) {
      throw new RangeError(`A board has 1 to ${MAX_CELLS} cells, not ${width} by ${height}.`);
    }
    const stray = walls.find((wall) => !wall.fits(width, height));
    if (stray) throw new RangeError(`The wall ${stray} does not fit a ${width}x${height} board.`);
    this.width = width;
    this.height = height;
    this.walls = [...walls];
    this.wrap = wrap;
    this.size = size;
    this.portals = portals;
    this.#solid = solid ?? (walls.length ? rasterize(width, height, walls) : new Uint8Array(size));
    const ends = portals.flat().map((point) => this.cellAt(...point));
    if (!solid && (ends.some((cell) => !this.isOpen(cell)) || new Set(ends).size < ends.length)) {
      throw new RangeError("Each end of a portal needs a cell of its own, with no wall.");
    }
    for (const cell of ends) this.#solid[cell] = PORTAL;
    this.#otherEnds = ends.length > 0
      ? new Map(ends.map((cell, i) => [cell, ends[i ^ 1]]))
      : undefined;
  }

  /** The cells that are ends of portals. No snake is ever on one. */
  get portalCells(): number[] {
    return [...this.#otherEnds?.keys() ?? []];
  }

  /** The same board with a wall on one more cell. */
  withWall(cell: number): Board {
    const [x, y] = this.pointOf(cell);
    const solid = this.#solid.slice();
    solid[cell] = WALL;
    return new Board({ ...this, walls: [...this.walls, new Wall(x, y, x, y)] }, solid);
  }

  /** The cell at a column and row, or {@linkcode OFF_BOARD}. */
  cellAt(x: number, y: number): number {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? y * this.width + x : OFF_BOARD;
  }

  /** A cell's column and row. */
  pointOf(cell: number): Point {
    return [cell % this.width, Math.floor(cell / this.width)];
  }

  /** Whether a wall covers the cell. */
  isWall(cell: number): boolean {
    return cell !== OFF_BOARD && this.#solid[cell] === WALL;
  }

  /** Whether the cell is on the board and has no wall or portal. */
  isOpen(cell: number): boolean {
    return cell !== OFF_BOARD && this.#solid[cell] === 0;
  }

  /** The cell one move away, through any portals, or {@linkcode OFF_BOARD}. */
  next(cell: number, direction: Direction): number {
    const beside = this.#beside(cell, direction);
    return this.#otherEnds === undefined ? beside : this.#throughPortals(beside, direction);
  }

  /** Only a move from a portal's own cell could go round for ever, so the hops are counted. */
  #throughPortals(cell: number, direction: Direction): number {
    for (let hops = this.#otherEnds!.size; hops > 0 && this.#solid[cell] === PORTAL; hops--) {
      cell = this.#beside(this.#otherEnds!.get(cell)!, direction);
    }
    return cell;
  }

  #beside(cell: number, direction: Direction): number {
    const { width, size, wrap } = this;
    switch (direction) {
      case "N":
        if (cell >= width) return cell - width;
        return wrap ? cell - width + size : OFF_BOARD;
      case "S":
        if (cell + width < size) return cell + width;
        return wrap ? cell + width - size : OFF_BOARD;
      case "E":
        if ((cell + 1) % width !== 0) return cell + 1;
        return wrap ? cell + 1 - width : OFF_BOARD;
      case "W":
        if (cell % width !== 0) return cell - 1;
        return wrap ? cell - 1 + width : OFF_BOARD;
    }
  }

  /** The move that leads from one cell to another, if they are neighbours. */
  directionTo(from: number, to: number): Direction | undefined {
    return DIRECTIONS.find((direction) => this.next(from, direction) === to);
  }

  /** No way between two cells is shorter than this, and a move changes it by at most one. */
  leastMoves(from: number, to: number): number {
    return this.#otherEnds === undefined ? this.distance(from, to) : 0;
  }

  /** The number of moves between two cells if there were no walls and no portals. */
  distance(from: number, to: number): number {
    const { width, height } = this;
    const fromY = from / width | 0;
    const toY = to / width | 0;
    const dx = Math.abs(from - fromY * width - (to - toY * width));
    const dy = Math.abs(fromY - toY);
    return this.wrap ? Math.min(dx, width - dx) + Math.min(dy, height - dy) : dx + dy;
  }
}

/** Marks only the four corners of each wall; running sums then count the walls over each cell. */
function rasterize(width: number, height: number, walls: readonly Wall[]): Uint8Array {
  const cover = new Int32Array(width * height);
  for (const { x1, y1, x2, y2 } of walls) {
    const hasRight = x2 + 1 < width;
    const hasBelow = y2 + 1 < height;
    cover[y1 * width + x1]++;
    if (hasRight) cover[y1 * width + x2 + 1]--;
    if (hasBelow) cover[(y2 + 1) * width + x1]--;
    if (hasRight && hasBelow) cover[(y2 + 1) * width + x2 + 1]++;
  }
  const solid = new Uint8Array(cover.length);
  let cell = 0;
  for (let y = 0; y < height; y++) {
    let inRow = 0;
    for (let x = 0; x < width; x++, cell++) {
      inRow += cover[cell];
      cover[cell] = inRow + (y > 0 ? cover[cell - width] : 0);
      if (cover[cell] > 0) solid[cell] = WALL;
    }
  }
  return solid;
}
