import { type Direction, opposite } from "../base/geometry.ts";

/** What a snake ran into; or that it starved, its player failed, or it left a puzzle by the exit. */
export type Cause = "edge" | "wall" | "self" | "snake" | "piece" | "hunger" | "forfeit" | "left";

/** How a snake died. Its body stays where it was before the fatal move. */
export interface Death {
  /** What it ran into. */
  readonly cause: Cause;
  /** The step in which it did. */
  readonly tick: number;
  /** The seat of the other snake, if it ran into one. */
  readonly by?: number;
  /** The kind of piece, if it ran into one. */
  readonly piece?: string;
}

/** A snake as everything but the rules sees it. */
export type SnakeView = Readonly<
  Omit<Snake, "intend" | "lay" | "aim" | "advance" | "clone" | "face" | "stay" | "reverse" | "cut">
>;

/** A chain of cells in a ring buffer, so that a move costs the same at any length. */
export class Snake {
  /** The direction of its last move. */
  heading: Direction;
  /** The number of coming moves in which the tail stays put. */
  owed: number;
  /** Its points. */
  score = 0;
  /** The number of apples it has eaten. */
  apples = 0;
  /** How it died or left, if it has. */
  death: Death | undefined;
  /** The number of cells it covers. */
  length: number;
  /** The cell of its head. */
  head: number;
  /** The cell of its tail. */
  tail: number;
  /** The cell its tail was on before the last move. */
  previousTail: number;
  /** The tick on which it last ate an apple. A hazard sets it back. */
  fedAt = 0;
  /** The tick of the last step in which it was blocked and did not move, or -1. */
  blockedAt: number = -1;
  #intent: Direction;
  #ring: Int32Array;
  #headIndex = 0;
  /** The way through the ring from the head to the tail: 1 or -1. */
  #stride = 1;

  /** Takes its cells, head first. */
  constructor(cells: readonly number[], heading: Direction, owed = 0) {
    this.#ring = ringOf(cells);
    this.length = cells.length;
    this.head = cells[0];
    this.tail = this.previousTail = cells[cells.length - 1];
    this.heading = this.#intent = heading;
    this.owed = owed;
  }

  /** The direction of its next move, unless it is turned. */
  get intent(): Direction {
    return this.#intent;
  }

  /** The cell `index` places behind the head. */
  at(index: number): number {
    return this.#ring[this.#headIndex + Math.imul(index, this.#stride) & this.#ring.length - 1];
  }

  /** A copy of its cells, head first. */
  cells(): number[] {
    return Array.from({ length: this.length }, (_, index) => this.at(index));
  }

  /** A snake in the same state that shares nothing with this one. */
  clone(): Snake {
    const copy = Object.assign(new Snake([this.head], this.heading), this);
    copy.#intent = this.#intent;
    copy.#ring = this.#ring.slice();
    copy.#headIndex = this.#headIndex;
    copy.#stride = this.#stride;
    return copy;
  }

  /** Lays it on other cells, head first, alive. A search does this millions of times, so it keeps its buffer. */
  lay(cells: readonly number[], heading: Direction, owed: number): void {
    if (cells.length > this.#ring.length) this.#ring = ringOf(cells);
    for (let index = 0; index < cells.length; index++) this.#ring[index] = cells[index];
    this.#headIndex = 0;
    this.#stride = 1;
    this.length = cells.length;
    this.head = cells[0];
    this.tail = this.previousTail = cells[cells.length - 1];
    this.owed = owed;
    this.death = undefined;
    this.face(heading);
  }

  /** Chooses the direction of the next move. A turn straight back is ignored, unless `mayReverse`. */
  intend(direction: Direction, mayReverse = false): void {
    if (mayReverse || direction !== opposite(this.heading)) this.#intent = direction;
  }

  /** Commits to the chosen direction, and returns it. */
  aim(): Direction {
    return this.heading = this.#intent;
  }

  /** Lets a step pass without moving, and forgets any turn. */
  stay(tick: number): void {
    this.#intent = this.heading;
    this.previousTail = this.tail;
    this.blockedAt = tick;
  }

  /** Points it any way, as if that had been its last move. */
  face(heading: Direction): void {
    this.heading = this.#intent = heading;
  }

  /** Makes its tail its head. */
  reverse(): void {
    this.#headIndex = this.#headIndex + (this.length - 1) * this.#stride & this.#ring.length - 1;
    this.#stride = -this.#stride;
    [this.head, this.tail, this.previousTail] = [this.tail, this.head, this.head];
  }

  /** Drops all but its first cells, and the growth that it is owed. */
  cut(length: number): void {
    this.length = Math.min(length, this.length);
    this.owed = 0;
    this.tail = this.previousTail = this.at(this.length - 1);
  }

  /** Adds a cell at the head, and removes one at the tail unless growth is owed. */
  advance(cell: number): void {
    this.previousTail = this.tail;
    if (this.owed > 0) this.#lengthen();
    const ring = this.#ring;
    const stride = this.#stride;
    const mask = ring.length - 1;
    const index = this.#headIndex = this.#headIndex - stride & mask;
    ring[index] = this.head = cell;
    this.tail = ring[index + Math.imul(this.length - 1, stride) & mask];
  }

  #lengthen(): void {
    if (this.length === this.#ring.length) {
      this.#ring = ringOf(this.cells());
      this.#headIndex = 0;
      this.#stride = 1;
    }
    this.owed--;
    this.length++;
  }
}

/** A buffer with room to spare, whose size is a power of two so that indexes wrap by masking. */
function ringOf(cells: readonly number[]): Int32Array {
  const ring = new Int32Array(2 ** (32 - Math.clz32(cells.length)));
  ring.set(cells);
  return ring;
}

/** Whether a snake is off the board because it has gone down a puzzle's exit. */
export function hasLeft({ death }: SnakeView): boolean {
  return death?.cause === "left";
}
