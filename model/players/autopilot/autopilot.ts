import { type Direction, DIRECTIONS } from "../../base/geometry.ts";
import { OFF_BOARD } from "../../game/board.ts";
import type { Food } from "../../game/food.ts";
import type { SnakeView } from "../../game/snake.ts";
import type { GameView } from "../../rules/game_manager.ts";
import { nearestFirst } from "../pilots/nearest_first.ts";
import type { Pilot } from "../pilots/pilot.ts";
import { SimplePilot } from "../pilots/simple_pilot.ts";
import { type Bypass, bypassOf } from "./bypass.ts";
import { finishingRoute } from "./finish.ts";
import { bodyAfter } from "./rehearsal.ts";
import { Router } from "./router.ts";
import { Streets } from "./streets.ts";
import { Weaver } from "./weaver.ts";

/** In a maze, a new tour may give up this share of the cells that are still free on the longest yet. */
const SLACK = 1 / 8;

/** Of several apples, it looks for routes to so many of the nearest. */
const APPLES_TRIED = 2;

/** The most moves that it makes to get into a position that has a tour. */
const MAX_SETTLING_MOVES = 5;

/** A pilot that can show what it means to do. */
export interface Planner extends Pilot {
  /** The cells that it means to visit, in order. */
  plan(): number[];
}

/**
 * Fills the board in few steps, and can't die doing it.
 *
 * **The invariant.** On a board that has a tour, it holds a *route*, which may be empty, and a
 * *tour*, from its first move on. The route hits nothing, and no apple lies on it before its end.
 * The tour is a closed loop through every cell, and once the route has been driven, the whole body
 * lies along it. A snake on such a loop has only free cells between its head and its tail, so it can
 * follow the loop until the board is full, however much it grows and wherever the apples fall.
 *
 * Speed is then a separate matter. The router proposes quick routes to each apple. One is taken only
 * if it passes a rehearsal, and the weaver finds a tour for the body that it would leave. If none
 * is, the old tour still holds. A fault in the router's guesswork can cost steps, but never the game.
 *
 * A board with two odd sides has no such loop. There the tour misses one cell and has a *bypass*
 * through it, so the snake can pass through either of two cells, and takes the one with an apple.
 *
 * Where no loop comes that near, it holds the longest that it can find, and is safe until it
 * has filled that. Where it finds no loop at all, the simple pilot steers.
 */
export class Autopilot implements Planner {
  readonly #game: GameView;
  readonly #snake: SnakeView;
  readonly #streets: Streets;
  readonly #router: Router;
  readonly #weaver: Weaver;
  readonly #simple: SimplePilot;
  /** The cells still to visit before the tour, last first. */
  #route: number[] = [];
  #tour: readonly number[] = [];
  /** For each cell, its index in the tour, or `OFF_BOARD`. */
  #place: Int32Array;
  #bypass: Bypass | undefined;
  #longestTour = 0;
  /** After failing to find a route, it waits before it tries again for the same apple. */
  #retry: { apple?: Food; tick: number; failures: number } = { tick: 0, failures: 0 };

  /** Steers the first snake. Its every move must be followed. */
  constructor(game: GameView) {
    this.#game = game;
    this.#snake = game.snakes[0];
    this.#streets = new Streets(game.board, this.#snake.head);
    this.#router = new Router(game, this.#streets);
    this.#weaver = new Weaver(this.#streets);
    this.#simple = new SimplePilot(game);
    this.#place = new Int32Array(game.board.size).fill(OFF_BOARD);
  }

  /** The length up to which the snake is safe, or 0 while it has no tour. */
  get tourLength(): number {
    return this.#tour.length;
  }

  /** The next move: along the route if there is one, or else along the tour. */
  next(): Direction {
    const { board } = this.#game;
    const { head, length, owed } = this.#snake;
    if (this.#route.length === 0) this.#think();
    if (this.#route.length === 0) this.#takeBypass();
    // Once the tour is full, and the tail is not about to make room, the only hope lies off it.
    const canChaseTail = owed === 0 && this.#game.rules.tailIsFree;
    const hasWayOn = length < this.#tour.length || length === this.#tour.length && canChaseTail;
    if (this.#route.length === 0 && !hasWayOn) {
      this.#adopt([], []);
      return this.#simple.next();
    }
    const cell = this.#route.pop() ?? this.#tour[(this.#place[head] + 1) % this.#tour.length];
    return board.directionTo(head, cell)!;
  }

  /** The route, and then the tour once round. */
  plan(): number[] {
    if (this.#tour.length === 0) {
      return this.#route.length > 0 ? this.#route.toReversed() : this.#simple.plan();
    }
    const after = this.#place[this.#route[0] ?? this.#snake.head] + 1;
    return [...this.#route.toReversed(), ...this.#tour.slice(after), ...this.#tour.slice(0, after)];
  }

  /** Swaps the tour's next cell for the one that it leaves out, if an apple is there. */
  #takeBypass(): void {
    const bypass = this.#bypass;
    const tour = this.#tour;
    const { head } = this.#snake;
    if (bypass?.place !== (this.#place[head] + 1) % tour.length) return;
    if (this.#game.foods.some(({ cell }) => cell === bypass.cell)) {
      this.#adopt([], tour.with(bypass.place, bypass.cell));
    }
  }

  #think(): void {
    // The newest apple stands for them all: any change brings a new one.
    const { tick, foods } = this.#game;
    const apple = foods.at(-1);
    const room = this.#streets.cells.length;
    if (apple !== this.#retry.apple) this.#retry = { apple, tick, failures: 0 };
    const finish = this.#longestTour < room && finishingRoute(this.#game, this.#streets.cells);
    if (finish) return this.#adopt(finish, []);
    if (tick < this.#retry.tick) return;
    // A loop on a chequerboard has an even length, so an odd number of cells leaves one out.
    if (tick === 0) this.#settle(room % 2);
    if (
      this.#route.length > 0 ||
      nearestFirst(this.#game).slice(0, APPLES_TRIED).some((one) => this.#findRoute(one))
    ) return;
    if (this.#tour.length === 0) this.#settle(this.#spare());
    // The waits grow, so that a hopeless apple costs little, and each try starts from a new place.
    this.#retry.tick = tick + Math.min(2 ** ++this.#retry.failures, room / 4) +
      this.#retry.failures % 3;
  }

  /** Takes the best route to an apple that leaves a tour, and says whether there is one. */
  #findRoute(apple: Food): boolean {
    const { tick, foods } = this.#game;
    const { head, length } = this.#snake;
    const { cells: { length: room }, isRegular } = this.#streets;
    const place = this.#place;
    const applePlace = apple.cell === this.#bypass?.cell ? this.#bypass.place : place[apple.cell];
    const byTour = applePlace === OFF_BOARD
      ? room
      : (applePlace - place[head] + this.#tour.length) % this.#tour.length;
    const limit = Math.min(byTour + 4, ...foods.map(({ expiresAt }) => expiresAt - tick));
    // Streets cost a short snake some two moves an apple. They save a long one far more.
    const mayRoam = !isRegular || length * length < 4 * room;
    // An apple that is off the tour can't be waited for, so later tries take longer ways to it.
    const detour = applePlace === OFF_BOARD ? this.#retry.failures % 8 : 0;
    this.#weaver.refresh();
    for (const keepsToStreets of mayRoam ? [false, true] : [true]) {
      for (const { cells } of this.#router.routesTo(apple.cell, limit, keepsToStreets, detour)) {
        if (this.#tryRoute(cells, this.#spare())) return true;
      }
    }
    return false;
  }

  /** Takes the fewest moves, to anywhere, that leave a tour, if there are any. */
  #settle(spare: number): void {
    const { board } = this.#game;
    const routes: number[][] = [[]];
    this.#weaver.refresh();
    for (const route of routes) {
      if (this.#tryRoute(route, spare) || this.#weaver.isSpent) return;
      for (const way of route.length < MAX_SETTLING_MOVES ? DIRECTIONS : []) {
        const longer = [...route, board.next(route.at(-1) ?? this.#snake.head, way)];
        if (bodyAfter(this.#game, longer)) routes.push(longer);
      }
    }
  }

  /** The one place where the plan changes: only together with a tour for the body that results. */
  #tryRoute(route: readonly number[], spare: number): boolean {
    const body = bodyAfter(this.#game, route);
    if (!body) return false;
    const isWin = body.length === this.#streets.cells.length;
    if (!isWin && body.length === 1) return false;
    const tour = isWin ? [] : this.#weaver.weave(body, spare);
    if (!tour) return false;
    // Once it has a bypass, it never gives that up.
    if (this.#bypass && !isWin && !bypassOf(this.#streets, this.#placesIn(tour))) return false;
    this.#adopt(route, tour);
    return true;
  }

  /** The cells that a new tour may leave out: no more than before, but for some slack in a maze. */
  #spare(): number {
    const room = this.#streets.cells.length;
    const { length, owed } = this.#snake;
    const needed = length + owed + this.#game.rules.growth;
    if (this.#longestTour >= room - 1) return room - this.#longestTour;
    const fed = Math.min(needed, this.#tour.length || Infinity);
    const nearlyLongest = this.#longestTour -
      Math.floor(SLACK * Math.max(0, this.#longestTour - needed));
    return room - Math.max(fed, nearlyLongest);
  }

  #adopt(route: readonly number[], tour: readonly number[]): void {
    this.#route = route.toReversed();
    this.#tour = tour;
    this.#longestTour = Math.max(this.#longestTour, tour.length);
    this.#place = this.#placesIn(tour);
    this.#bypass = bypassOf(this.#streets, this.#place);
  }

  #placesIn(tour: readonly number[]): Int32Array {
    const places = new Int32Array(this.#streets.size).fill(OFF_BOARD);
    tour.forEach((cell, index) => places[cell] = index);
    return places;
  }
}
