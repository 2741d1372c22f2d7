import { Board, OFF_BOARD, type Portal } from "./board.ts";
import { drawBoard } from "./board_text.ts";
import type { Food, FoodTraits } from "./food.ts";
import type { Direction, Point } from "./geometry.ts";
import { Random } from "./random.ts";
import { applePoints, CLASSIC_RULES, type Rules } from "./rules.ts";
import { type Cause, Snake, type SnakeView } from "./snake.ts";
import type { GameEvent } from "./step/events.ts";
import { CELL, Position } from "./step/position.ts";
import { type Item, ITEMS } from "./twists/items.ts";
import type { Twist } from "./twists/twist.ts";
import type { Wall } from "./wall.ts";

export type { GameEvent };

/** A game is dead when all its snakes are, and won when no cell is left for an apple. */
export type Status = "playing" | "dead" | "won";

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
  /** The board's portals. */
  readonly portals?: readonly Portal[];
  /** They change the rules, and act after each step, in this order. */
  readonly twists?: readonly Twist[];
}

/** A game as everything but the rules sees it: nothing here changes it, or shows its generator. */
export type GameView = Pick<
  GameManager,
  | "rules"
  | "board"
  | "tick"
  | "status"
  | "snakes"
  | "foods"
  | "items"
  | "twists"
  | "addedWalls"
  | "pace"
  | "room"
  | "isFree"
  | "clone"
>;

/** No round has this number, so a clone never draws from the stream of a real game. */
const CLONE_ROUND = -1;

/** Each twist's streams of random numbers lie this far apart, which leaves one for every round. */
const STREAM_SPACING = 1 << 16;

const { empty: EMPTY, food: FOOD, item: ITEM, body: BODY, wall: WALL } = CELL;
const NO_EVENTS: readonly GameEvent[] = [];

/** One board with its walls, snakes and apples, and the rules that move them. */
export class GameManager {
  /** The rules in force. */
  readonly rules: Rules;
  #twists: readonly Twist[];
  #twistRandoms: readonly Random[];
  #position: Position;
  #status: Status = "playing";
  /** Whether there is one snake, and so no rival and no hunger to judge. */
  #isAlone = false;
  /** For each seat, the cell that it is moving to in the current step. */
  readonly #targets: number[] = [];

  /** Makes an empty board. */
  constructor(width: number, height: number, options: GameOptions = {}) {
    const { wrap = false, portals, twists = [], seed = 0, round = 0 } = options;
    const board = new Board({ width, height, walls: [], wrap, portals });
    this.rules = twists.reduce(
      (rules, twist) => twist.rules?.(rules) ?? rules,
      options.rules ?? CLASSIC_RULES,
    );
    this.#twists = twists;
    this.#twistRandoms = randomsFor(twists, seed, round);
    this.#position = new Position(board, this.rules, new Random(seed, round));
  }

  /** The size, the walls and the portals. It is a new one whenever a wall is added. */
  get board(): Board {
    return this.#position.board;
  }

  /** The number of steps played. */
  get tick(): number {
    return this.#position.tick;
  }

  /** Whether the game is still going. */
  get status(): Status {
    return this.#status;
  }

  /** The snakes, living and dead, by seat. */
  get snakes(): readonly SnakeView[] {
    return this.#position.snakes;
  }

  /** The apples on the board. */
  get foods(): readonly Food[] {
    return this.#position.foods;
  }

  /** The other things on the board that can be picked up. */
  get items(): readonly Item[] {
    return this.#position.items;
  }

  /** The twists in force. */
  get twists(): readonly Twist[] {
    return this.#twists;
  }

  /** The cells that a twist has made walls, in order. */
  get addedWalls(): readonly number[] {
    return this.#position.addedWalls;
  }

  /** The percentage of its speed that the game runs at, and of their points that apples are worth. */
  get pace(): number {
    return this.#position.pace;
  }

  /** The number of cells that the snakes can reach past the walls. */
  get room(): number {
    return this.#position.orchard.room;
  }

  /** The cells looked at to set up and place apples: a cost that is the same on every machine. */
  get work(): number {
    return this.#position.work;
  }

  /** Whether the cell is on the board with no wall, portal or snake on it. */
  isFree(cell: number): boolean {
    return this.#position.isFree(cell);
  }

  /** Adds one wall. */
  addWall(wall: Wall): void {
    this.addWalls([wall]);
  }

  /** Adds many walls in one pass over the board. None may cover a snake or an apple. */
  addWalls(walls: readonly Wall[]): void {
    const position = this.#position;
    const board = new Board({ ...position.board, walls: position.board.walls.concat(walls) });
    const bodies = position.snakes.flatMap((snake) => snake.death ? [] : snake.cells());
    const pieces = bodies.concat([...position.foods, ...position.items].map(({ cell }) => cell));
    if (pieces.some((cell) => board.isWall(cell))) {
      throw new RangeError("A wall may not cover a snake or an apple.");
    }
    for (let cell = 0; cell < board.size; cell++) {
      if (board.isWall(cell)) position.occupied[cell] = WALL;
    }
    position.board = board;
    position.resetOrchard();
  }

  /** Adds a snake, head first, in the next seat. `owed` is growth still to come. */
  addSnake(body: readonly Point[], heading: Direction, owed = 0): SnakeView {
    const position = this.#position, cells = body.map((point) => this.#emptyCell(point));
    const joined = cells.every((cell, i) =>
      i === 0 || position.board.directionTo(cell, cells[i - 1])
    );
    if (cells.length === 0 || !joined || new Set(cells).size < cells.length) {
      throw new RangeError("A snake is a chain of one or more different, neighbouring cells.");
    }
    for (const cell of cells) position.occupied[cell] = BODY;
    const snake = new Snake(cells, heading, owed);
    position.snakes.push(snake);
    position.resetOrchard();
    this.#targets.push(OFF_BOARD);
    this.#isAlone = position.snakes.length === 1 && this.rules.starvesAfter === undefined;
    return snake;
  }

  /** Adds an apple that moves elsewhere after `lifetime` steps. */
  addFood(point: Point, lifetime = Infinity): Food {
    return this.#position.putFood(this.#emptyCell(point), lifetime);
  }

  /** Places apples until there are as many as the rules ask for. Every step ends with this. */
  stock(): void {
    const position = this.#position, { foods, items, snakes } = position;
    while (foods.length < this.rules.apples && snakes.length > 0) {
      const cell = position.orchard.pick(position.occupied);
      if (cell !== undefined) this.#grow(cell);
      else if (foods.length > 0) break;
      else if (items.length > 0) position.takeItem(items[0]);
      else {
        this.#status = "won";
        return position.report({ type: "won" });
      }
    }
    this.#twists.forEach((twist, index) => twist.afterStock?.(position, this.#twistRandoms[index]));
  }

  /** Steers a snake's next move. A turn straight back is ignored. */
  turn(direction: Direction, seat = 0): void {
    const snake = this.#position.snakes[seat];
    if (!snake) throw new RangeError(`There is no snake in seat ${seat}.`);
    snake.turn(direction);
  }

  /** Moves every snake one cell, and reports what happened. Does nothing once the game is over. */
  step(): readonly GameEvent[] {
    if (this.#status !== "playing") return NO_EVENTS;
    const position = this.#position;
    position.tick++;
    position.events = undefined;
    this.#aim(position);
    // Off the board there is no entry, and so nothing less than a body.
    const isSafe = this.#isAlone && position.occupied[this.#targets[0]] < BODY;
    if (!isSafe && this.#recordCrashes(position)) this.#clearCrashes(position);
    if (this.#status === "playing") {
      this.#advance(position);
      if (this.#twists.length > 0) this.#applyTwists(position);
      if (position.tick >= position.nextExpiry) this.#expire(position);
      if (position.foods.length < this.rules.apples) this.stock();
    }
    return position.events ?? NO_EVENTS;
  }

  /**
   * A copy to try moves on. What is left to chance in it comes from `seed` alone, so it says nothing
   * about where this game's apples will appear.
   */
  clone(seed = 0): GameManager {
    const copy = new GameManager(1, 1, { rules: this.rules });
    copy.#position = this.#position.copy(new Random(seed, CLONE_ROUND));
    copy.#twists = this.#twists;
    copy.#twistRandoms = randomsFor(this.#twists, seed, CLONE_ROUND);
    copy.#status = this.#status;
    copy.#isAlone = this.#isAlone;
    copy.#targets.push(...this.#targets);
    return copy;
  }

  /** The board as text, a line a row. */
  toString(): string {
    return drawBoard(this).join("\n");
  }

  /** Finds where each head is going, and lifts the tails that are leaving. */
  #aim({ board, snakes, occupied }: Position): void {
    const { tailIsFree, growth } = this.rules;
    for (let seat = 0; seat < snakes.length; seat++) {
      const snake = snakes[seat];
      if (snake.death !== undefined) continue;
      const target = this.#targets[seat] = board.next(snake.head, snake.intent);
      const isGrowing = snake.owed > 0 || occupied[target] === FOOD && growth > 0;
      if (tailIsFree && !isGrowing) occupied[snake.tail] = EMPTY;
    }
  }

  /** Records every crash of this step against the same position, so seat order can't matter. */
  #recordCrashes(position: Position): boolean {
    const { snakes, tick } = position,
      causes = snakes.map(({ death }, seat) => death ? undefined : this.#causeOfCrash(seat));
    causes.forEach((cause, seat) => {
      if (!cause) return;
      if (this.rules.isHarmless) {
        snakes[seat].stay(tick);
        return position.report({ type: "blocked", seat });
      }
      snakes[seat].aim();
      snakes[seat].death = { cause, tick };
      position.report({ type: "died", seat, cause });
    });
    return causes.some(Boolean);
  }

  #causeOfCrash(seat: number): Cause | undefined {
    const { board, snakes, occupied, tick } = this.#position,
      { longerWins, isHarmless, starvesAfter = Infinity } = this.rules;
    const snake = snakes[seat], target = this.#targets[seat];
    if (target === OFF_BOARD) return "edge";
    if (board.isWall(target)) return "wall";
    let isTaken = occupied[target] === BODY;
    for (let other = 0; other < snakes.length; other++) {
      const isSwap = this.#targets[other] === snake.head && target === snakes[other].head;
      if (other === seat || !isSwap && this.#targets[other] !== target) continue;
      if (!longerWins || isHarmless || snakes[other].length >= snake.length) {
        return this.#hitsItself(seat) ? "self" : "snake";
      }
      // The shorter one dies, and leaves its head's cell.
      if (isSwap) isTaken = false;
    }
    if (isTaken) return this.#hitsItself(seat) ? "self" : "snake";
    return tick - snake.fedAt >= starvesAfter && occupied[target] !== FOOD ? "hunger" : undefined;
  }

  /** Where nothing kills this is asked at every blocked step, and the answer is not used. */
  #hitsItself(seat: number): boolean {
    const { snakes, occupied } = this.#position, target = this.#targets[seat];
    return !this.rules.isHarmless && occupied[target] === BODY &&
      snakes[seat].cells().includes(target);
  }

  /** Stops the snakes that crashed in this step, and takes those that died off the board. */
  #clearCrashes({ snakes, occupied, tick }: Position): void {
    snakes.forEach((snake, seat) => {
      if (snake.death?.tick === tick) { for (const cell of snake.cells()) occupied[cell] = EMPTY; }
      if (snake.death || snake.blockedAt === tick) this.#targets[seat] = OFF_BOARD;
    });
    if (snakes.every((snake) => snake.death)) this.#status = "dead";
  }

  #advance({ snakes, occupied }: Position): void {
    for (let seat = 0; seat < snakes.length; seat++) {
      const snake = snakes[seat], target = this.#targets[seat];
      if (target < 0) continue;
      if (occupied[target] !== EMPTY) this.#pickUp(seat, target);
      if (!this.rules.tailIsFree && snake.owed === 0) occupied[snake.tail] = EMPTY;
      snake.aim();
      snake.advance(target);
      occupied[target] = BODY;
    }
  }

  #pickUp(seat: number, cell: number): void {
    const position = this.#position, snake = position.snakes[seat];
    const points = Math.floor(applePoints(snake.length, this.rules.speed) * position.pace / 100);
    if (position.occupied[cell] === ITEM) {
      const item = position.items.find((one) => one.cell === cell)!,
        { worth, growth } = ITEMS[item.kind];
      position.takeItem(item);
      snake.score += worth * points;
      snake.owed += growth;
      return position.report({ type: "took", seat, kind: item.kind, cell, points: worth * points });
    }
    const food = position.foods.find((one) => one.cell === cell)!, pair = food.traits?.pair;
    position.takeFood(food);
    snake.score += points;
    snake.apples++;
    snake.owed += this.rules.growth;
    snake.fedAt = position.tick;
    position.report({ type: "ate", seat, cell, points, ...pair !== undefined && { pair } });
  }

  /** Each twist hears what the snakes did, but not what another twist has done. */
  #applyTwists(position: Position): void {
    const events = position.events?.slice() ?? NO_EVENTS;
    for (let index = 0; index < this.#twists.length; index++) {
      this.#twists[index].afterStep?.(position, events, this.#twistRandoms[index]);
    }
  }

  #expire(position: Position): void {
    const { foods, items, snakes, tick } = position;
    for (const item of items.filter(({ expiresAt }) => expiresAt <= tick)) position.takeItem(item);
    for (const food of foods.filter(({ expiresAt }) => expiresAt <= tick).reverse()) {
      // Picked while the old cell is still taken, so the apple stays only if it must.
      const elsewhere = snakes.length > 0 ? position.orchard.pick(position.occupied) : undefined;
      position.takeFood(food);
      this.#grow(elsewhere ?? food.cell, food.traits);
      position.report({ type: "expired", cell: food.cell });
    }
    position.nextExpiry = [...foods, ...items].reduce(
      (soonest, one) => Math.min(soonest, one.expiresAt),
      Infinity,
    );
  }

  #grow(cell: number, traits?: FoodTraits): void {
    const position = this.#position;
    position.putFood(
      cell,
      this.rules.applesExpire ? position.orchard.lifetime(cell, position.snakes) : Infinity,
      traits,
    );
  }

  #emptyCell([x, y]: Point): number {
    const cell = this.board.cellAt(x, y);
    if (this.#position.isEmpty(cell)) return cell;
    throw new RangeError(`(${x}, ${y}) is not an empty cell.`);
  }
}

function randomsFor(twists: readonly Twist[], seed: number, round: number): Random[] {
  return twists.map(({ stream }) => new Random(seed, stream * STREAM_SPACING + round));
}
