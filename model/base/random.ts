/** The largest seed. Seeds are whole numbers from 0. */
export const MAX_SEED = 0xffff_ffff;

/**
 * A seeded generator: a 32-bit counter passed through an integer hash.
 * Stored replays depend on its exact output.
 */
export class Random {
  #counter: number;

  /** Different `stream`s of one seed give unrelated sequences. */
  constructor(seed: number, stream = 0) {
    this.#counter = scramble(scramble(seed) + stream);
  }

  /** A generator that goes on as this one will. */
  copy(): Random {
    const copy = new Random(0);
    copy.#counter = this.#counter;
    return copy;
  }

  /** A whole number from 0 up to, but not including, `bound`, each equally likely. */
  below(bound: number): number {
    const fairLimit = 2 ** 32 - 2 ** 32 % bound;
    for (;;) {
      this.#counter = this.#counter + 0x9e3779b9 | 0;
      const value = scramble(this.#counter) >>> 0;
      if (value < fairLimit) return value % bound;
    }
  }
}

function scramble(value: number): number {
  value = Math.imul(value ^ value >>> 16, 0x85ebca6b);
  value = Math.imul(value ^ value >>> 13, 0xc2b2ae35);
  return value ^ value >>> 16;
}
