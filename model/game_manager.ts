import { Board, OFF_BOARD } from "./board.ts";
import { drawBoard } from "./board_text.ts";
import { Food } from "./food.ts";
import type { Direction, Point } from "./geometry.ts";
import { Orchard } from "./orchard.ts";
import { Random } from "./random.ts";
import { applePoints, CLASSIC_RULES, type Rules } from "./rules.ts";
import { type Cause, Snake, type SnakeView } from "./snake.ts";
import type { Wall } from "./wall.ts";

/** A game is dead when all its snakes are, and won when no cell is left for an apple. */
export type Status = "playing" | "dead" | "won";

/** Something that happened in a step. `seat` is a snake's place in the list of snakes. */
export type GameEvent =
  | { type: "ate"; seat: number; cell: number; points: number }
  | { type: "died"; seat: number; cause: Cause }
  | { type: "expired"; cell: number }
  | { type: "won" };

/** What a game may be given besides its size. */
export interface GameOptions {
  /** Classic unless given. */
  readonly rules?: Rules;
  /** Decides where apples appear. 0 unless given. */
  readonly seed?: number;
  /** Which round of a match this is: each draws other apples from the same seed. */
  readonly round?: number;
  /** Whether the edges wrap. */
  readonly wrap?: boolean;
}

/** A game as everything but the rules sees it: nothing here changes it, or shows its generator. */
export type GameView = Pick<
  GameManager,
  "rules" | "board" | "tick" | "status" | "snakes" | "foods" | "room" | "isFree" | "clone"
>;

/** No round has this number, so a clone never draws from the stream of a real game. */
const CLONE_ROUND = -1;

/** What can be on a cell. A snake may enter the first two. */
const EMPTY = 0, FOOD = 1, BODY = 2, WALL = 3;
const NO_EVENTS: readonly GameEvent[] = [];

/** One board with its walls, snakes and apples, and the rules that move them. */
export class GameManager {
  /** The rules in force. */
  readonly rules: Rules;
  #board: Board;
  #tick = 0;
  /** No apple expires before this tick. */
  #nextExpiry = Infinity;
  #status: Status = "playing";
  #events: GameEvent[] | undefined;
  #orchard: Orchard | undefined;
  #occupied: Uint8Array;
  readonly #random: Random;
  readonly #snakes: Snake[] = [];
  readonly #foods: Food[] = [];
  /** For each seat, the cell that it is moving to in the current step. */
  readonly #targets: number[] = [];

  /** Makes an empty board. */
  constructor(width: number, height: number, options: GameOptions = {}) {
    this.#board = new Board({ width, height, walls: [], wrap: options.wrap ?? false });
    this.rules = options.rules ?? CLASSIC_RULES;
    this.#random = new Random(options.seed ?? 0, options.round);
    this.#occupied = new Uint8Array(this.#board.size);
  }

  /** The size and the walls. */
  get board(): Board {
    return this.#board;
  }

  /** The number of steps played. */
  get tick(): number {
    return this.#tick;
  }

  /** Whether the game is still going. */
  get status(): Status {
    return this.#status;
  }

  /** The snakes, living and dead, by seat. */
  get snakes(): readonly SnakeView[] {
    return this.#snakes;
  }

  /** The apples on the board. */
  get foods(): readonly Food[] {
    return this.#foods;
  }

  /** The number of cells that the snakes can reach past the walls. */
  get room(): number {
    return this.#planted().cells.length;
  }

  /** The cells looked at to set up and place apples: a cost that is the same on every machine. */
  get work(): number {
    return this.#board.size + (this.#orchard?.work ?? 0);
  }

  /** Whether the cell is on the board with no wall or snake on it. */
  isFree(cell: number): boolean {
    return cell !== OFF_BOARD && this.#occupied[cell] <= FOOD;
  }

  /** Adds one wall. */
  addWall(wall: Wall): void {
    this.addWalls([wall]);
  }

  /** Adds many walls in one pass over the board. None may cover a snake or an apple. */
  addWalls(walls: readonly Wall[]): void {
    const board = new Board({ ...this.#board, walls: this.#board.walls.concat(walls) });
    const pieces = this.#snakes.flatMap((snake) => snake.death ? [] : snake.cells());
    if (pieces.concat(this.#foods.map((food) => food.cell)).some((cell) => board.isWall(cell))) {
      throw new RangeError("A wall may not cover a snake or an apple.");
    }
    for (let cell = 0; cell < board.size; cell++) {
      if (board.isWall(cell)) this.#occupied[cell] = WALL;
    }
    this.#board = board;
    this.#orchard = undefined;
  }

  /** Adds a snake, head first, in the next seat. `owed` is growth still to come. */
  addSnake(body: readonly Point[], heading: Direction, owed = 0): SnakeView {
    const cells = body.map((point) => this.#emptyCell(point));
    const joined = cells.every((cell, i) =>
      i === 0 || this.#board.distance(cell, cells[i - 1]) === 1
    );
    if (cells.length === 0 || !joined || new Set(cells).size < cells.length) {
      throw new RangeError("A snake is a chain of one or more different, neighbouring cells.");
    }
    for (const cell of cells) this.#occupied[cell] = BODY;
    const snake = new Snake(cells, heading, owed);
    this.#snakes.push(snake);
    this.#targets.push(OFF_BOARD);
    this.#orchard = undefined;
    return snake;
  }

  /** Adds an apple that moves elsewhere after `lifetime` steps. */
  addFood(point: Point, lifetime = Infinity): Food {
    return this.#place(this.#emptyCell(point), lifetime);
  }

  /** Places apples until there are as many as the rules ask for. Every step ends with this. */
  stock(): void {
    while (this.#foods.length < this.rules.apples && this.#snakes.length > 0) {
      const cell = this.#planted().pick(this.#occupied);
      if (cell === undefined) {
        if (this.#foods.length > 0) return;
        this.#status = "won";
        return this.#report({ type: "won" });
      }
      this.#grow(cell);
    }
  }

  /** Steers a snake's next move. A turn straight back is ignored. */
  turn(direction: Direction, seat = 0): void {
    const snake = this.#snakes[seat];
    if (!snake) throw new RangeError(`There is no snake in seat ${seat}.`);
    snake.turn(direction);
  }

  /** Moves every snake one cell, and reports what happened. Does nothing once the game is over. */
  step(): readonly GameEvent[] {
    if (this.#status !== "playing") return NO_EVENTS;
    this.#tick++;
    this.#events = undefined;
    this.#aim();
    if (this.#judge()) this.#bury();
    if (this.#status === "playing") {
      this.#advance();
      if (this.#tick >= this.#nextExpiry) this.#expire();
      if (this.#foods.length < this.rules.apples) this.stock();
    }
    return this.#events ?? NO_EVENTS;
  }

  /**
   * A copy to try moves on. Its new apples come from `seed` alone, so they say nothing about where
   * this game's will appear.
   */
  clone(seed = 0): GameManager {
    const copy = new GameManager(1, 1, { rules: this.rules, seed, round: CLONE_ROUND });
    copy.#board = this.#board;
    copy.#occupied = this.#occupied.slice();
    copy.#tick = this.#tick;
    copy.#status = this.#status;
    copy.#nextExpiry = this.#nextExpiry;
    for (const snake of this.#snakes) copy.#snakes.push(snake.clone());
    for (const food of this.#foods) copy.#foods.push(food);
    copy.#targets.push(...this.#targets);
    return copy;
  }

  /** The board as text, a line a row. */
  toString(): string {
    return drawBoard(this).join("\n");
  }

  /** Finds where each head is going, and lifts the tails that are leaving. */
  #aim(): void {
    const snakes = this.#snakes, occupied = this.#occupied, { tailIsFree, growth } = this.rules;
    for (let seat = 0; seat < snakes.length; seat++) {
      const snake = snakes[seat];
      if (snake.death !== undefined) continue;
      const target = this.#targets[seat] = this.#board.next(snake.head, snake.aim());
      const isGrowing = snake.owed > 0 ||
        target !== OFF_BOARD && occupied[target] === FOOD && growth > 0;
      if (tailIsFree && !isGrowing) occupied[snake.tail] = EMPTY;
    }
  }

  /** Records every death of this step against the same position, so seat order can't matter. */
  #judge(): boolean {
    const snakes = this.#snakes;
    let anyDied = false;
    for (let seat = 0; seat < snakes.length; seat++) {
      const isClear = this.isFree(this.#targets[seat]) &&
        (snakes.length === 1 || !this.#meetsRival(seat));
      if (isClear || snakes[seat].death) continue;
      this.#kill(seat);
      anyDied = true;
    }
    return anyDied;
  }

  #kill(seat: number): void {
    const snake = this.#snakes[seat], target = this.#targets[seat];
    const isOwn = this.#occupied[target] === BODY && snake.cells().includes(target);
    const cause = target === OFF_BOARD
      ? "edge"
      : this.#board.isWall(target)
      ? "wall"
      : isOwn
      ? "self"
      : "snake";
    snake.death = { cause, tick: this.#tick };
    this.#report({ type: "died", seat, cause });
  }

  /** Whether another head is moving to the same cell, or swapping cells with this one. */
  #meetsRival(seat: number): boolean {
    const snakes = this.#snakes, target = this.#targets[seat];
    return this.#targets.some((other, rival) =>
      rival !== seat &&
      (other === target || other === snakes[seat].head && target === snakes[rival].head)
    );
  }

  /** Takes the snakes that died in this step off the board. */
  #bury(): void {
    this.#snakes.forEach((snake, seat) => {
      if (snake.death?.tick !== this.#tick) return;
      for (const cell of snake.cells()) this.#occupied[cell] = EMPTY;
      this.#targets[seat] = OFF_BOARD;
    });
    if (this.#snakes.every((snake) => snake.death)) this.#status = "dead";
  }

  #advance(): void {
    const snakes = this.#snakes, occupied = this.#occupied;
    for (let seat = 0; seat < snakes.length; seat++) {
      const snake = snakes[seat], target = this.#targets[seat];
      if (snake.death !== undefined) continue;
      if (occupied[target] === FOOD) this.#eat(seat, target);
      if (!this.rules.tailIsFree && snake.owed === 0) occupied[snake.tail] = EMPTY;
      snake.advance(target);
      occupied[target] = BODY;
    }
  }

  #eat(seat: number, cell: number): void {
    const snake = this.#snakes[seat];
    const points = applePoints(snake.length, this.rules.speed);
    this.#foods.splice(this.#foods.findIndex((food) => food.cell === cell), 1);
    snake.score += points;
    snake.apples++;
    snake.owed += this.rules.growth;
    this.#report({ type: "ate", seat, cell, points });
  }

  #expire(): void {
    for (let index = this.#foods.length - 1; index >= 0; index--) {
      const { cell, expiresAt } = this.#foods[index];
      if (expiresAt > this.#tick) continue;
      // Picked while the old cell is still taken, so the apple stays only if it must.
      const elsewhere = this.#snakes.length > 0 ? this.#planted().pick(this.#occupied) : undefined;
      this.#foods.splice(index, 1);
      this.#occupied[cell] = EMPTY;
      this.#grow(elsewhere ?? cell);
      this.#report({ type: "expired", cell });
    }
    this.#nextExpiry = this.#foods.reduce(
      (soonest, food) => Math.min(soonest, food.expiresAt),
      Infinity,
    );
  }

  #grow(cell: number): void {
    const { applesExpire } = this.rules;
    this.#place(cell, applesExpire ? this.#planted().lifetime(cell, this.#snakes) : Infinity);
  }

  #place(cell: number, lifetime: number): Food {
    const food = new Food(cell, this.#tick, this.#tick + lifetime);
    this.#foods.push(food);
    this.#nextExpiry = Math.min(this.#nextExpiry, food.expiresAt);
    this.#occupied[cell] = FOOD;
    return food;
  }

  #planted(): Orchard {
    return this.#orchard ??= new Orchard(
      this.#board,
      this.#snakes.map((snake) => snake.head),
      this.#random,
    );
  }

  #emptyCell([x, y]: Point): number {
    const cell = this.#board.cellAt(x, y);
    if (this.#occupied[cell] === EMPTY) return cell;
    throw new RangeError(`(${x}, ${y}) is not an empty cell.`);
  }

  #report(event: GameEvent): void {
    (this.#events ??= []).push(event);
  }
}
