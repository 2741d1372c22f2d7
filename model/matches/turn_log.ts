import { type Direction, DIRECTIONS } from "../base/geometry.ts";

/** One seat's turns, at four bytes each. */
export class TurnLog {
  /** Each is four times its step, plus the index of its direction. */
  #packed = new Uint32Array(16);
  #length = 0;

  /** Adds a turn. */
  add(step: number, direction: Direction): void {
    if (this.#length === this.#packed.length) {
      const larger = new Uint32Array(2 * this.#length);
      larger.set(this.#packed);
      this.#packed = larger;
    }
    this.#packed[this.#length++] = 4 * step + DIRECTIONS.indexOf(direction);
  }

  /** The latest turn, if there is one. */
  get last(): { step: number; direction: Direction } | undefined {
    return this.#length > 0 ? this.#at(this.#length - 1) : undefined;
  }

  /** The turns, in order. */
  *[Symbol.iterator](): Generator<{ step: number; direction: Direction }> {
    for (let index = 0; index < this.#length; index++) yield this.#at(index);
  }

  #at(index: number): { step: number; direction: Direction } {
    return { step: this.#packed[index] >>> 2, direction: DIRECTIONS[this.#packed[index] & 3] };
  }
}
