import { OFF_BOARD } from "../../game/board.ts";
import { Balancer } from "./balancer.ts";
import { Links } from "./links.ts";
import { EAST, NORTH, SOUTH, type Streets, WEST } from "./streets.ts";

/** The times that it may look at each cell between one `refresh` and the next. */
const PASSES = 200;

/**
 * Completes a body to a tour: one closed loop that runs along the body and on through as many other
 * cells as it can.
 *
 * 1. Link each free cell to a neighbour down its street.
 * 2. Shift links until every cell has two, or is left out. They now form separate loops.
 * 3. Join loops wherever two of them run side by side.
 *
 * It may miss a tour that exists, but whatever it returns is one.
 */
export class Weaver {
  readonly #streets: Streets;
  readonly #links: Links;
  readonly #balancer: Balancer;
  /** A flag or a loop's number for each cell. */
  readonly #label: Int32Array;

  /** Prepares tours of one board. */
  constructor(streets: Streets) {
    this.#streets = streets;
    this.#links = new Links(streets);
    this.#balancer = new Balancer(streets, this.#links);
    this.#label = new Int32Array(streets.size);
  }

  /** Whether it has used up its allowance of work, and finds nothing until it is refreshed. */
  get isSpent(): boolean {
    return this.#balancer.budget <= 0;
  }

  /** Gives it a new allowance. */
  refresh(): void {
    this.#balancer.budget = PASSES * this.#streets.cells.length;
  }

  /** A tour that starts with `body`, tail first, and leaves out at most `spare` cells. */
  weave(body: readonly number[], spare: number): number[] | undefined {
    if (this.isSpent) return undefined;
    const room = this.#streets.cells.length;
    const tail = body[0];
    const head = body[body.length - 1];
    this.#balancer.budget -= 4 * room;
    this.#links.reset(body);
    this.#followStreets(body, head);
    if (!this.#balancer.balance([tail, head], spare)) return undefined;
    this.#joinLoops();
    const tour = this.#links.loop(tail, this.#links.fixed[tail]);
    return tour.length >= room - spare ? tour : undefined;
  }

  #followStreets(body: readonly number[], head: number): void {
    const { cells, exits } = this.#streets;
    const links = this.#links;
    const isEntered = this.#label.fill(0);
    for (let i = 1; i < body.length; i++) isEntered[body[i]] = 1;
    for (const cell of cells) {
      if (links.fixed[cell] !== 0 && cell !== head || links.needs[cell] === 0) continue;
      for (let exit = 0; exit < 2; exit++) {
        const next = exits[2 * cell + exit];
        if (next === OFF_BOARD || isEntered[next] || links.needs[next] === 0) continue;
        const side = links.sideOf(cell, next);
        if (links.has(cell, side)) continue;
        links.flip(cell, side);
        isEntered[next] = 1;
        break;
      }
    }
  }

  #joinLoops(): void {
    const links = this.#links;
    const loopOf = this.#label.fill(-1);
    const joinedTo: number[] = [];
    for (const cell of this.#streets.cells) {
      if (loopOf[cell] >= 0 || links.sides[cell] === 0) continue;
      for (const member of links.loop(cell)) loopOf[member] = joinedTo.length;
      joinedTo.push(joinedTo.length);
    }
    // Squares where streets fork come first: on a board of whole blocks, no others are needed.
    let loops = joinedTo.length - this.#sweep(joinedTo, true);
    for (let joins = 1; loops > 1 && joins > 0; loops -= joins) {
      joins = this.#sweep(joinedTo, false);
    }
  }

  /**
   * Where two loops have links on opposite sides of a square, swaps those for its other two sides,
   * which makes them one. `joinedTo` is a union-find over the loops. Returns the number of joins.
   */
  #sweep(joinedTo: number[], forksOnly: boolean): number {
    const { cells, neighbours, exits } = this.#streets;
    const links = this.#links;
    const root = (cell: number): number => {
      let loop = this.#label[cell];
      while (joinedTo[loop] !== loop) loop = joinedTo[loop] = joinedTo[joinedTo[loop]];
      return loop;
    };
    const leadsTo = (cell: number, next: number): boolean =>
      exits[2 * cell] === next || exits[2 * cell + 1] === next;
    let joins = 0;
    for (const corner of cells) {
      const east = neighbours[4 * corner + EAST];
      const south = neighbours[4 * corner + SOUTH];
      if (east === OFF_BOARD || south === OFF_BOARD) continue;
      const far = neighbours[4 * east + SOUTH];
      // Beside a portal, going east and then south is not the same as south and then east.
      if (far === OFF_BOARD || far !== neighbours[4 * south + EAST]) continue;
      const areSideBySide = links.isLoose(corner, EAST) && links.isLoose(far, WEST) ||
        links.isLoose(corner, SOUTH) && links.isLoose(far, NORTH);
      if (!areSideBySide || root(corner) === root(far)) continue;
      if (forksOnly && leadsTo(corner, east) !== leadsTo(corner, south)) continue;
      joinedTo[root(corner)] = root(far);
      joins++;
      links.flip(corner, EAST);
      links.flip(corner, SOUTH);
      links.flip(far, WEST);
      links.flip(far, NORTH);
    }
    return joins;
  }
}
