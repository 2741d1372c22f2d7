import type { Streets } from "./streets.ts";

/** Links between neighbouring cells. When every linked cell has two, they form loops. */
export class Links {
  /** For each cell, a bit for each side on which it is linked. */
  readonly sides: Uint8Array;
  /** The same for the links of the body, which must stay. */
  readonly fixed: Uint8Array;
  /** For each cell, the links that it still needs. */
  readonly needs: Int8Array;
  readonly #neighbours: Int32Array;

  /** Makes room for the links of one board. */
  constructor({ size, neighbours }: Streets) {
    this.#neighbours = neighbours;
    this.sides = new Uint8Array(size);
    this.fixed = new Uint8Array(size);
    this.needs = new Int8Array(size);
  }

  /** Starts again with only the links along a body. */
  reset(body: readonly number[]): void {
    this.sides.fill(0);
    this.needs.fill(2);
    for (let i = 1; i < body.length; i++) this.flip(body[i], this.sideOf(body[i], body[i - 1]));
    this.fixed.set(this.sides);
  }

  /** Whether a cell is linked on a side. */
  has(cell: number, side: number): boolean {
    return (this.sides[cell] & (1 << side)) !== 0;
  }

  /** Whether it is, by a link that may be removed. */
  isLoose(cell: number, side: number): boolean {
    return (this.sides[cell] & ~this.fixed[cell] & (1 << side)) !== 0;
  }

  /** Adds the link on one side of a cell, or removes it if it is there. */
  flip(cell: number, side: number): void {
    const next = this.#neighbours[4 * cell + side];
    const change = this.has(cell, side) ? 1 : -1;
    this.sides[cell] ^= 1 << side;
    this.sides[next] ^= 1 << (side ^ 2);
    this.needs[cell] += change;
    this.needs[next] += change;
  }

  /** The side of a cell on which a neighbour lies. */
  sideOf(cell: number, neighbour: number): number {
    let side = 0;
    while (this.#neighbours[4 * cell + side] !== neighbour) side++;
    return side;
  }

  /** The loop through a cell, leaving it by the links in `sides`: any of its own, unless given. */
  loop(first: number, sides: number = this.sides[first]): number[] {
    const cells: number[] = [];
    let cell = first;
    do {
      cells.push(cell);
      const side = 31 - Math.clz32(sides);
      cell = this.#neighbours[4 * cell + side];
      sides = this.sides[cell] & ~(1 << (side ^ 2));
    } while (cell !== first);
    return cells;
  }
}
