import { Random } from "../../base/random.ts";
import { OFF_BOARD } from "../../game/board.ts";
import type { GameView } from "../../rules/game_manager.ts";
import { Outlook } from "./outlook.ts";
import type { Streets } from "./streets.ts";
import { Timetable } from "./timetable.ts";

/** The cells to visit on the way to the apple, and their number plus the likely trip to the next. */
export interface PlannedRoute {
  /** The cells, in order. The last is the apple's. */
  readonly cells: readonly number[];
  /** Lower is better. */
  readonly cost: number;
}

const FAR = 1 << 24;

/** The arrival times to try, and the walks that may fail before one is given up. */
const MAX_ARRIVALS = 10;
const MAX_MISSES = 3;

/** A walk is recursive, so its length is bounded. */
const MAX_MOVES = 2000;

/** Routes are sampled more often on a small board, where each costs less. */
const SAMPLE_BUDGET = 9000;
const MIN_SAMPLES = 3;
const MAX_SAMPLES = 30;

/**
 * Proposes routes to the apple. No route hits anything: each counts on cells that the tail will have
 * left. Whether a tour is left afterwards is only likely, and is for the caller to check.
 *
 * It fixes the move of arrival first. That fixes which part of today's body will still be there, so
 * a search backwards from the apple tells which cells can make it in time. Random walks through
 * those cells then give routes of exactly that length, and the outlook ranks them.
 */
export class Router {
  readonly #game: GameView;
  readonly #streets: Streets;
  readonly #table: Timetable;
  readonly #outlook: Outlook;
  readonly #random = new Random(0);
  /** For each cell, the fewest moves on to the apple for the arrival being tried. */
  readonly #toGo: Int32Array;
  readonly #queue: Int32Array;
  readonly #path: number[] = [];
  #apple = 0;
  #arrival = 0;
  /** The current walk's liking for each way, for rows, for company and for chance. */
  readonly #taste = { ways: [0, 0, 0, 0], rows: 0, company: 0, chance: 1 };
  #stepsLeft = 0;

  /** Routes the first snake of a game. */
  constructor(game: GameView, streets: Streets) {
    this.#game = game;
    this.#streets = streets;
    this.#table = new Timetable(streets);
    this.#outlook = new Outlook(this.#table);
    this.#toGo = new Int32Array(streets.size);
    this.#queue = new Int32Array(streets.size);
  }

  /** Routes of at most `limit` moves to a cell, best first, passing over `detour` of the soonest arrivals. */
  routesTo(apple: number, limit: number, keepsToStreets: boolean, detour = 0): PlannedRoute[] {
    this.#apple = apple;
    this.#table.read(this.#game);
    this.#table.keepsToStreets = keepsToStreets;
    // Any two routes differ by a number of laps round an island, or of side steps.
    const stride = keepsToStreets ? 4 : 2;
    const routes = new Map<number, PlannedRoute>();
    // A later arrival sometimes repays itself on the streets, but hardly ever off them.
    let wanted = keepsToStreets ? 2 : 1;
    const last = Math.min(limit, MAX_MOVES);
    let arrival = this.#soonestArrival(last, stride) + detour * stride;
    for (let tried = 0; wanted > 0 && tried < MAX_ARRIVALS && arrival <= last; tried++) {
      this.#searchBack(arrival);
      if (this.#sample(routes)) wanted--;
      arrival += stride;
    }
    return [...routes.values()].sort((a, b) => a.cost - b.cost);
  }

  /** A later arrival is never harder, so the soonest is found by bisection. */
  #soonestArrival(limit: number, stride: number): number {
    const { board, snakes: [{ head }] } = this.#game;
    let moves = this.#searchBack(limit);
    if (moves > limit) return FAR;
    let tooSoon = Math.max(moves, board.leastMoves(head, this.#apple)) - 1;
    let enough = limit;
    for (let leap = 1; tooSoon + 1 < enough; leap *= 4) {
      const arrival = Math.min(tooSoon + leap, Math.floor((tooSoon + enough) / 2));
      const needed = this.#searchBack(arrival);
      if (needed > arrival) tooSoon = arrival;
      else [enough, moves] = [arrival, needed];
    }
    return moves + Math.ceil((enough - moves) / stride) * stride;
  }

  /** Fills in `toGo` for an arrival, entering each cell as late as can be, and returns the head's. */
  #searchBack(arrival: number): number {
    const table = this.#table;
    const { neighbours, exits } = this.#streets;
    const [{ head }] = this.#game.snakes;
    const toGo = this.#toGo.fill(FAR);
    const queue = this.#queue;
    this.#arrival = arrival;
    toGo[queue[0] = this.#apple] = 0;
    let end = 1;
    for (let done = 0; done < end; done++) {
      const next = queue[done];
      const moves = toGo[next] + 1;
      for (let side = 0; side < 4; side++) {
        const cell = neighbours[4 * next + side];
        if (cell === OFF_BOARD || toGo[cell] !== FAR) continue;
        if (cell !== head && table.cells[cell] >= arrival - moves) continue;
        if (table.keepsToStreets) {
          const way = exits[2 * cell] === next ? 0 : 1;
          if (exits[2 * cell + way] !== next || !table.allows(cell, way, arrival)) continue;
        }
        toGo[cell] = moves;
        if (cell !== head) queue[end++] = cell;
      }
    }
    return toGo[head];
  }

  /** Adds routes for the current arrival, one for each cost, and says whether it found any. */
  #sample(routes: Map<number, PlannedRoute>): boolean {
    const random = this.#random;
    const taste = this.#taste;
    const samples = Math.max(
      MIN_SAMPLES,
      Math.min(MAX_SAMPLES, SAMPLE_BUDGET / this.#streets.cells.length),
    );
    let hits = 0;
    for (let sample = 0; sample < samples && (hits > 0 || sample < MAX_MISSES); sample++) {
      taste.ways = taste.ways.map(() => random.below(100));
      taste.rows = random.below(140) - 70;
      taste.company = random.below(200);
      taste.chance = 1 + random.below(100);
      this.#stepsLeft = 4 * this.#arrival + 20;
      const route = this.#walk(this.#game.snakes[0].head);
      if (!route) continue;
      routes.set(route.cost, route);
      hits++;
    }
    return hits > 0;
  }

  /** Extends the path from its last cell, depth first, until it meets the apple exactly on time. */
  #walk(cell: number): PlannedRoute | undefined {
    const table = this.#table;
    const path = this.#path;
    const arrival = this.#arrival;
    if (cell === this.#apple) return path.length === arrival ? this.#rated() : undefined;
    let tried = 0;
    for (
      let way;
      this.#stepsLeft-- > 0 && (way = this.#favouriteWay(cell, tried)) >= 0;
    ) {
      tried |= 1 << way;
      const next = table.target(cell, way);
      const { islands } = this.#streets;
      const crossing = islands[2 * next];
      const block = islands[2 * next + 1];
      const wasCell = table.cells[next];
      const wasCrossing = table.islands[crossing];
      const wasBlock = table.islands[block];
      const undoLap = path.length + this.#toGo[next] >= arrival && this.#planLap(cell, way);
      table.book(next, table.stay + path.push(next));
      const route = this.#walk(next);
      path.pop();
      table.cells[next] = wasCell;
      table.islands[crossing] = wasCrossing;
      table.islands[block] = wasBlock;
      if (undoLap) undoLap();
      if (route) return route;
    }
    return undefined;
  }

  /** The way that this walk likes best, among those that can be on time and have no bit in `tried`. */
  #favouriteWay(cell: number, tried: number): number {
    const table = this.#table;
    const toGo = this.#toGo;
    const taste = this.#taste;
    const arrival = this.#arrival;
    const move = this.#path.length + 1;
    const { neighbours } = this.#streets;
    let best = -1;
    let bestLiking = -FAR;
    for (let way = 0; way < table.ways; way++) {
      const next = table.target(cell, way);
      if (tried >> way & 1 || next === OFF_BOARD || table.cells[next] >= move) continue;
      const hasTimeForLap = table.keepsToStreets && move + 3 + toGo[cell] <= arrival &&
        table.islandLeft(cell, way) < arrival;
      if (move + toGo[next] > arrival && !hasTimeForLap || !table.allows(cell, way, arrival)) {
        continue;
      }
      let liking = taste.ways[way] + this.#random.below(taste.chance);
      if (Math.abs(next - cell) === 1) liking += taste.rows;
      for (let side = 0; side < 4; side++) {
        const beside = neighbours[4 * next + side];
        if (beside === OFF_BOARD || table.cells[beside] >= arrival) liking += taste.company;
      }
      if (liking > bestLiking) [best, bestLiking] = [way, liking];
    }
    return best;
  }

  /**
   * A walk with four moves to spare may circle a new island and come back, which the search
   * backwards can't foresee. This enters that lap in `toGo`, and returns what takes it out again.
   */
  #planLap(from: number, way: number): () => void {
    const toGo = this.#toGo;
    const before: [cell: number, moves: number][] = [];
    let cell = this.#table.target(from, way);
    for (let left = 3; left >= 0 && cell !== OFF_BOARD; left--) {
      before.push([cell, toGo[cell]]);
      toGo[cell] = Math.min(toGo[cell], toGo[from] + left);
      cell = this.#table.target(cell, 1 - way);
    }
    return () => before.forEach(([cell, moves]) => toGo[cell] = moves);
  }

  #rated(): PlannedRoute {
    const arrival = this.#arrival;
    const free = Math.max(0, this.#streets.cells.length - this.#table.stay - 1);
    return {
      cells: [...this.#path],
      cost: arrival + this.#outlook.meanTrip(this.#apple, arrival, free),
    };
  }
}
