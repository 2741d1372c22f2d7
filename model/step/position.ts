import { type Board, OFF_BOARD } from "../board.ts";
import { Food, type FoodTraits } from "../food.ts";
import type { Direction } from "../geometry.ts";
import { Orchard } from "../orchard.ts";
import type { Random } from "../random.ts";
import type { Rules } from "../rules.ts";
import type { Snake } from "../snake.ts";
import { type Item, type ItemKind, ITEMS } from "../twists/items.ts";
import type { World } from "../twists/twist.ts";
import type { GameEvent } from "./events.ts";

/** What can be on a cell. A snake may enter the first three. A portal counts as a wall. */
export const CELL = { empty: 0, food: 1, item: 2, body: 3, wall: 4 } as const;

/** Copying a board is so much cheaper than searching it. */
const COPY_DISCOUNT = 64;

/** Everything on a board, with the grid that says what is on each cell kept true. */
export class Position implements World {
  /** The rules in force. */
  readonly rules: Rules;
  /** The size, the walls and the portals. */
  board: Board;
  /** For each cell, one of {@linkcode CELL}. */
  readonly occupied: Uint8Array;
  /** The snakes, living and dead, by seat. */
  readonly snakes: Snake[] = [];
  /** The apples. */
  readonly foods: Food[] = [];
  /** The other things to pick up. */
  readonly items: Item[] = [];
  /** The cells that have become walls during the game. */
  readonly addedWalls: number[] = [];
  /** The number of steps played. */
  tick = 0;
  /** The percentage of its speed that the game runs at. */
  pace = 100;
  /** No apple or item expires before this tick. */
  nextExpiry: number = Infinity;
  /** What has happened in the current step. */
  events: GameEvent[] | undefined;
  readonly #random: Random;
  #orchard: Orchard | undefined;
  #copyWork = 0;

  /** An empty board. `random` decides where apples appear. */
  constructor(board: Board, rules: Rules, random: Random) {
    this.board = board;
    this.rules = rules;
    this.#random = random;
    this.occupied = new Uint8Array(board.size);
    for (const cell of board.portalCells) this.occupied[cell] = CELL.wall;
  }

  /** What knows the reachable cells. It is made when first needed. */
  get orchard(): Orchard {
    return this.#orchard ??= new Orchard(
      this.board,
      this.snakes.map(({ head }) => head),
      this.#random,
    );
  }

  /** The cells looked at so far. */
  get work(): number {
    return this.board.size + this.#copyWork + (this.#orchard?.work ?? 0);
  }

  /** Forgets which cells are reachable, after a change in setting the game up. */
  resetOrchard(): void {
    this.#orchard = undefined;
  }

  /** The same position, whose apples will come from another generator. */
  copy(random: Random): Position {
    const copy = new Position(this.board, this.rules, random);
    copy.occupied.set(this.occupied);
    for (const snake of this.snakes) copy.snakes.push(snake.clone());
    for (const food of this.foods) copy.foods.push(food);
    for (const item of this.items) copy.items.push(item);
    for (const cell of this.addedWalls) copy.addedWalls.push(cell);
    return Object.assign(copy, { tick: this.tick, pace: this.pace, nextExpiry: this.nextExpiry });
  }

  /** Adds an event to those of the current step. */
  report(event: GameEvent): void {
    (this.events ??= []).push(event);
  }

  /** Puts an apple on a cell, for a number of steps. */
  putFood(cell: number, lifetime: number, traits?: FoodTraits): Food {
    const food = new Food(cell, this.tick, this.tick + lifetime, traits);
    this.foods.push(food);
    this.nextExpiry = Math.min(this.nextExpiry, food.expiresAt);
    this.occupied[cell] = CELL.food;
    return food;
  }

  /** Takes an item off the board. */
  takeItem(item: Item): void {
    this.items.splice(this.items.indexOf(item), 1);
    this.occupied[item.cell] = CELL.empty;
  }

  /** {@linkcode World.isFree} */
  isFree(cell: number): boolean {
    return cell !== OFF_BOARD && this.occupied[cell] <= CELL.item;
  }

  /** {@linkcode World.isEmpty} */
  isEmpty(cell: number): boolean {
    return this.occupied[cell] === CELL.empty;
  }

  /** {@linkcode World.pickCell} */
  pickCell(random: Random, accepts: (cell: number) => boolean = () => true): number | undefined {
    return this.orchard.search(random, (cell) => this.isEmpty(cell) && accepts(cell));
  }

  /** {@linkcode World.setWall} */
  setWall(cell: number): void {
    this.board = this.board.withWall(cell);
    this.#copyWork += Math.ceil(this.board.size / COPY_DISCOUNT) + this.board.walls.length;
    this.#orchard?.addWall(this.board);
    this.occupied[cell] = CELL.wall;
    this.addedWalls.push(cell);
    this.report({ type: "walled", cell });
  }

  /** {@linkcode World.putItem} */
  putItem(kind: ItemKind, cell: number): void {
    const expiresAt = this.tick + this.orchard.longestWalk(cell, this.snakes) +
      ITEMS[kind].lifetime;
    this.items.push({ kind, cell, placedAt: this.tick, expiresAt });
    this.nextExpiry = Math.min(this.nextExpiry, expiresAt);
    this.occupied[cell] = CELL.item;
    this.report({ type: "appeared", kind, cell });
  }

  /** {@linkcode World.changeFood} */
  changeFood(food: Food, traits: FoodTraits, cell: number = food.cell): void {
    const changed = new Food(cell, food.placedAt, food.expiresAt, { ...food.traits, ...traits });
    this.foods[this.foods.indexOf(food)] = changed;
    this.occupied[food.cell] = CELL.empty;
    this.occupied[cell] = CELL.food;
  }

  /** {@linkcode World.takeFood} */
  takeFood(food: Food): void {
    this.foods.splice(this.foods.indexOf(food), 1);
    this.occupied[food.cell] = CELL.empty;
  }

  /** {@linkcode World.reverse} */
  reverse(seat: number, heading: Direction): void {
    const snake = this.snakes[seat];
    snake.reverse();
    snake.face(heading);
    this.report({ type: "reversed", seat, cell: snake.head });
  }

  /** {@linkcode World.jump} */
  jump(seat: number, cell: number, heading: Direction): void {
    const snake = this.snakes[seat];
    if (snake.owed === 0) this.occupied[snake.tail] = CELL.empty;
    snake.advance(cell);
    snake.face(heading);
    this.occupied[cell] = CELL.body;
    this.report({ type: "jumped", seat, cell });
  }

  /** {@linkcode World.steer} */
  steer(seat: number, direction: Direction): void {
    this.snakes[seat].turn(direction);
  }

  /** {@linkcode World.shorten} */
  shorten(seat: number, length: number): void {
    const snake = this.snakes[seat];
    for (let index = length; index < snake.length; index++) {
      this.occupied[snake.at(index)] = CELL.empty;
    }
    snake.cut(length);
  }

  /** {@linkcode World.setPace} */
  setPace(pace: number): void {
    if (pace !== this.pace) this.report({ type: "paced", pace });
    this.pace = pace;
  }
}
