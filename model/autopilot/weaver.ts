import { OFF_BOARD } from "../board.ts";
import type { Streets } from "./streets.ts";

const NONE = OFF_BOARD;

/** The bit of each side in a set of links. */
const NORTH = 1, EAST = 2, SOUTH = 4, WEST = 8;

/**
 * Completes a body to a tour: one closed loop that runs along the body and on through as many other
 * cells as it can. It works in three passes.
 *
 * 1. Link each free cell to a neighbour down its street.
 * 2. Give every cell exactly two links, by shifting links along alternating paths, as in bipartite
 *    matching. A cell that can't have two is left out. The links now form separate loops.
 * 3. Join loops wherever two of them run side by side.
 *
 * It may miss a tour that exists, but whatever it returns is one.
 */
export class Weaver {
  /** The number of cells that it may still look at. At 0 it gives up, which bounds its time. */
  budget = 0;
  readonly #streets: Streets;
  /** For each cell, a bit for each side on which it is linked. */
  readonly #links: Uint8Array;
  /** The same for the links of the body, which must stay. */
  readonly #fixed: Uint8Array;
  /** For each cell, the links that it still needs. */
  readonly #needs: Int8Array;
  readonly #isOut: Uint8Array;
  readonly #loop: Int32Array;
  readonly #cameBy: Int8Array;
  readonly #queue: Int32Array;

  /** Prepares tours of one board. */
  constructor(streets: Streets) {
    const { size } = this.#streets = streets;
    this.#links = new Uint8Array(size);
    this.#fixed = new Uint8Array(size);
    this.#needs = new Int8Array(size);
    this.#isOut = new Uint8Array(size);
    this.#loop = new Int32Array(size);
    this.#cameBy = new Int8Array(size).fill(NONE);
    this.#queue = new Int32Array(size);
  }

  /** A tour that starts with `body`, tail first, and leaves out at most `spare` cells. */
  weave(body: readonly number[], spare: number): number[] | undefined {
    const { cells } = this.#streets;
    if (this.budget <= 0) return undefined;
    this.budget -= 4 * cells.length;
    this.#links.fill(0);
    this.#isOut.fill(0);
    this.#needs.fill(2);
    for (let i = 1; i < body.length; i++) {
      this.#flip(body[i - 1], this.#sideOf(body[i - 1], body[i]));
    }
    this.#fixed.set(this.#links);
    this.#followStreets(body);
    if (!this.#balance(body, spare)) return undefined;
    this.#joinLoops();
    const tour = this.#walk(body[0], body[1]);
    return tour.length >= cells.length - spare ? tour : undefined;
  }

  #followStreets(body: readonly number[]): void {
    const { cells, exits } = this.#streets, needs = this.#needs, entered = this.#loop.fill(0);
    for (let i = 1; i < body.length; i++) entered[body[i]] = 1;
    for (const cell of cells) {
      if (this.#fixed[cell] !== 0 && cell !== body[body.length - 1]) continue;
      for (let exit = 0; exit < 2; exit++) {
        const next = exits[2 * cell + exit];
        if (next === NONE || entered[next] || needs[next] === 0 || needs[cell] === 0) continue;
        const side = this.#sideOf(cell, next);
        if (this.#links[cell] >> side & 1) continue;
        this.#flip(cell, side);
        entered[next] = 1;
        break;
      }
    }
  }

  /** Says whether the body's ends could be linked, with at most `spare` cells left out. */
  #balance(body: readonly number[], spare: number): boolean {
    const { cells, neighbours } = this.#streets, needs = this.#needs;
    const waiting = [body[0], body[body.length - 1]], stuck: number[] = [];
    for (const cell of cells) if (needs[cell] > 0) waiting.push(cell);
    for (const cell of waiting) {
      while (needs[cell] > 0 && this.#shiftLinksTo(cell));
      if (needs[cell] > 0) stuck.push(cell);
      if (stuck.length > 4 * spare + 2 || this.budget <= 0) return false;
    }
    for (let cell = stuck.pop(); cell !== undefined; cell = stuck.pop()) {
      while (needs[cell] > 0 && this.#shiftLinksTo(cell));
      if (needs[cell] === 0) continue;
      if (this.#fixed[cell] !== 0 || --spare < 0 || this.budget <= 0) return false;
      for (let side = 0; side < 4; side++) {
        if ((this.#links[cell] >> side & 1) === 0) continue;
        this.#flip(cell, side);
        stuck.push(neighbours[4 * cell + side]);
      }
      needs[cell] = 0;
      this.#isOut[cell] = 1;
    }
    return true;
  }

  /** Finds a path of links to add and to remove, by turns, that ends at another cell in need. */
  #shiftLinksTo(origin: number): boolean {
    const { neighbours } = this.#streets,
      links = this.#links,
      cameBy = this.#cameBy,
      queue = this.#queue;
    // The queue holds pairs: a cell that gains a link, then one that loses its link to that cell.
    let end = 0, found = NONE;
    cameBy[queue[end++] = origin] = 0;
    const seen: number[] = [];
    for (let done = 0; done < end && found === NONE; done++) {
      const cell = queue[done];
      for (let side = 0; side < 4 && found === NONE; side++) {
        const next = neighbours[4 * cell + side];
        if (
          next === NONE || links[cell] >> side & 1 || cameBy[next] !== NONE || this.#isOut[next]
        ) continue;
        cameBy[next] = side;
        seen.push(next);
        if (this.#needs[next] > 0) found = next;
        for (let onward = 0, loose = links[next] & ~this.#fixed[next]; onward < 4; onward++) {
          const freed = neighbours[4 * next + onward];
          if (loose >> onward & 1 && cameBy[freed] === NONE) cameBy[queue[end++] = freed] = onward;
        }
      }
    }
    for (
      let cell = found;
      cell !== NONE && cell !== origin;
      cell = neighbours[4 * cell + (cameBy[cell] ^ 2)]
    ) {
      this.#flip(cell, cameBy[cell] ^ 2);
    }
    for (let i = 0; i < end; i++) cameBy[queue[i]] = NONE;
    for (const cell of seen) cameBy[cell] = NONE;
    this.budget -= 2 * end;
    return found !== NONE;
  }

  /** Where two loops have links on opposite sides of a square, swaps them for the other two sides. */
  #joinLoops(): void {
    const { cells, neighbours, exits } = this.#streets, links = this.#links, fixed = this.#fixed;
    const loop = this.#loop.fill(NONE), parent: number[] = [];
    for (const cell of cells) {
      if (loop[cell] !== NONE || links[cell] === 0) continue;
      for (const member of this.#walk(cell)) loop[member] = parent.length;
      parent.push(parent.length);
    }
    const root = (cell: number): number => {
      let id = loop[cell];
      while (parent[id] !== id) id = parent[id] = parent[parent[id]];
      return id;
    };
    // Squares where streets fork come first: on a board of whole blocks, they are all that is needed.
    for (
      let loops = parent.length, before = Infinity, pass = 0;
      loops > 1 && (loops < before || pass < 2);
      pass++
    ) {
      before = loops;
      for (const a of cells) {
        const b = neighbours[4 * a + 1], c = neighbours[4 * a + 2];
        if (b === NONE || c === NONE) continue;
        const d = neighbours[4 * b + 2];
        const isFork = (exits[2 * a] === b || exits[2 * a + 1] === b) ===
          (exits[2 * a] === c || exits[2 * a + 1] === c);
        if (d === NONE || pass === 0 && !isFork) continue;
        const fromA = links[a] & ~fixed[a], fromD = links[d] & ~fixed[d];
        if (
          !(fromA & EAST && fromD & WEST || fromA & SOUTH && fromD & NORTH) || root(a) === root(d)
        ) continue;
        parent[root(a)] = root(d);
        loops--;
        links[a] ^= EAST | SOUTH;
        links[b] ^= SOUTH | WEST;
        links[c] ^= NORTH | EAST;
        links[d] ^= WEST | NORTH;
      }
    }
  }

  /** The loop through a cell, going to `second` first if that is given. */
  #walk(first: number, second?: number): number[] {
    const { neighbours } = this.#streets, links = this.#links, cells: number[] = [];
    let cell = first,
      side = second === undefined ? 31 - Math.clz32(links[first]) : this.#sideOf(first, second);
    do {
      cells.push(cell);
      cell = neighbours[4 * cell + side];
      side = 31 - Math.clz32(links[cell] & ~(1 << (side ^ 2)));
    } while (cell !== first);
    return cells;
  }

  #sideOf(cell: number, next: number): number {
    let side = 0;
    while (this.#streets.neighbours[4 * cell + side] !== next) side++;
    return side;
  }

  /** Adds the link on one side of a cell, or removes it if it is there. */
  #flip(cell: number, side: number): void {
    const next = this.#streets.neighbours[4 * cell + side],
      change = this.#links[cell] >> side & 1 ? 1 : -1;
    this.#links[cell] ^= 1 << side;
    this.#links[next] ^= 1 << (side ^ 2);
    this.#needs[cell] += change;
    this.#needs[next] += change;
  }
}
