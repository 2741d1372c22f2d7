import { OFF_BOARD } from "../../game/board.ts";
import type { Links } from "./links.ts";
import type { Streets } from "./streets.ts";

const UNSEEN = -1;

/** Gives every cell two links, by augmenting paths as in bipartite matching, or else none. */
export class Balancer {
  /** The number of cells that it may still look at. At 0 it gives up, which bounds its time. */
  budget = 0;
  readonly #streets: Streets;
  readonly #links: Links;
  readonly #isLeftOut: Uint8Array;
  /** For each cell that a search has seen, the side by which the cell before it was left. */
  readonly #cameBy: Int8Array;

  /** Works on `links` as they stand at each call. */
  constructor(streets: Streets, links: Links) {
    this.#streets = streets;
    this.#links = links;
    this.#isLeftOut = new Uint8Array(streets.size);
    this.#cameBy = new Int8Array(streets.size).fill(UNSEEN);
  }

  /** Says whether it could, serving the body's `ends` first and leaving out at most `spare` cells. */
  balance(ends: readonly number[], spare: number): boolean {
    const { cells, neighbours } = this.#streets;
    const links = this.#links;
    const stuck: number[] = [];
    this.#isLeftOut.fill(0);
    for (const cell of [...ends, ...cells.filter((cell) => links.needs[cell] > 0)]) {
      if (!this.#satisfy(cell)) stuck.push(cell);
      // Leaving one cell out can help no more than its four neighbours.
      if (stuck.length > 4 * spare + 2 || this.budget <= 0) return false;
    }
    for (let cell = stuck.pop(); cell !== undefined; cell = stuck.pop()) {
      if (this.#satisfy(cell)) continue;
      if (links.fixed[cell] !== 0 || --spare < 0 || this.budget <= 0) return false;
      for (let side = 0; side < 4; side++) {
        if (!links.has(cell, side)) continue;
        links.flip(cell, side);
        stuck.push(neighbours[4 * cell + side]);
      }
      links.needs[cell] = 0;
      this.#isLeftOut[cell] = 1;
    }
    return true;
  }

  #satisfy(cell: number): boolean {
    while (this.#links.needs[cell] > 0) if (!this.#augment(cell)) return false;
    return true;
  }

  /** Adds and removes links by turns, along a path from one cell in need to another. */
  #augment(origin: number): boolean {
    const { neighbours } = this.#streets;
    const cameBy = this.#cameBy;
    const seen = [origin];
    const end = this.#search(origin, seen);
    for (let cell = end ?? origin; cell !== origin;) {
      const back = cameBy[cell] ^ 2;
      this.#links.flip(cell, back);
      cell = neighbours[4 * cell + back];
    }
    for (const cell of seen) cameBy[cell] = UNSEEN;
    return end !== undefined;
  }

  /** The nearest such path's end. Every cell that it marks in `cameBy` is added to `seen`. */
  #search(origin: number, seen: number[]): number | undefined {
    const { neighbours } = this.#streets;
    const links = this.#links;
    const cameBy = this.#cameBy;
    // These cells would be a link short: the origin, and each whose link is taken from it.
    const wanting = [origin];
    cameBy[origin] = 0;
    for (const cell of wanting) {
      this.budget -= 2;
      for (let side = 0; side < 4; side++) {
        const next = neighbours[4 * cell + side];
        if (next === OFF_BOARD || links.has(cell, side)) continue;
        if (cameBy[next] !== UNSEEN || this.#isLeftOut[next]) continue;
        cameBy[next] = side;
        seen.push(next);
        if (links.needs[next] > 0) return next;
        for (let onward = 0; onward < 4; onward++) {
          const dropped = neighbours[4 * next + onward];
          if (!links.isLoose(next, onward) || cameBy[dropped] !== UNSEEN) continue;
          cameBy[dropped] = onward;
          seen.push(dropped);
          wanting.push(dropped);
        }
      }
    }
    return undefined;
  }
}
