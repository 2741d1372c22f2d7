import type { Direction, Point } from "../base/geometry.ts";
import { Random } from "../base/random.ts";
import { Board, type Portal } from "../game/board.ts";
import { drawBoard } from "../game/board_text.ts";
import type { GameEvent } from "../game/events.ts";
import type { Food } from "../game/food.ts";
import { inOrder } from "../game/in_order.ts";
import type { Piece } from "../game/pieces.ts";
import { CELL, POSITION, Position, type Status } from "../game/position.ts";
import { CLASSIC_RULES, judgesReversal, type Rules } from "../game/rules.ts";
import { Snake, type SnakeView } from "../game/snake.ts";
import type { Wall } from "../game/wall.ts";
import { RULE_SETS } from "./battlesnake/rule_set.ts";
import { winIfFull } from "./battlesnake/turn.ts";
import { PUZZLE_STAGES } from "./puzzle/rule_set.ts";
import { stagesFor, stock } from "./snake/stages.ts";
import { ADDED_WALL, type Item, itemsAmong } from "./twists/items.ts";
import type { Twist } from "./twists/twist.ts";

export type { GameEvent, Status };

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
  /** They change the rules, and act in each step, in this order. */
  readonly twists?: readonly Twist[];
}

/** A game as everything but the rules sees it: nothing here changes it, or shows its generator. */
export type GameView = Pick<
  GameManager,
  | "rules"
  | "board"
  | "tick"
  | "refused"
  | "status"
  | "snakes"
  | "foods"
  | "pieces"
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

/** One board with its walls, snakes and apples, and the rules that move them. */
export class GameManager {
  /** The rules in force. */
  readonly rules: Rules;
  #twists: readonly Twist[];
  #position: Position;

  /** Makes an empty board. */
  constructor(width: number, height: number, options: GameOptions = {}) {
    const { wrap = false, portals, twists = [], seed = 0, round = 0 } = options;
    const board = new Board({ width, height, walls: [], wrap, portals });
    this.rules = twists.reduce(
      (rules, twist) => twist.rules?.(rules) ?? rules,
      options.rules ?? CLASSIC_RULES,
    );
    this.#twists = twists;
    const foreign = this.rules.foreign && RULE_SETS[this.rules.foreign.name];
    if (foreign && twists.length > 0) throw new RangeError("Battlesnake's rules take no twists.");
    const own = this.rules.isPuzzle ? PUZZLE_STAGES : stagesFor(this.rules, twists);
    const play = inOrder(foreign ? [...foreign.stages, winIfFull, ...foreign.chances] : own);
    this.#position = new Position(board, this.rules, play, generatorsFor(twists, seed, round));
  }

  /** Its position, with an exact copy and a key. No program outside the model has this symbol. */
  get [POSITION](): Position {
    return this.#position;
  }

  /** The size, the walls and the portals. It is a new one whenever a wall is added. */
  get board(): Board {
    return this.#position.board;
  }

  /** The number of steps played. */
  get tick(): number {
    return this.#position.tick;
  }

  /** The moves that a puzzle has refused. */
  get refused(): number {
    return this.#position.refused;
  }

  /** Whether the game is still going. */
  get status(): Status {
    return this.#position.status;
  }

  /** The snakes, living and dead, by seat. */
  get snakes(): readonly SnakeView[] {
    return this.#position.snakes;
  }

  /** The apples on the board. */
  get foods(): readonly Food[] {
    return this.#position.foods;
  }

  /** What twists have put on the board, or the pieces of a puzzle. */
  get pieces(): readonly Piece[] {
    return this.#position.pieces.all;
  }

  /** The pieces that are gold or scissors. */
  get items(): readonly Item[] {
    return itemsAmong(this.#position.pieces.expiring);
  }

  /** The twists in force. */
  get twists(): readonly Twist[] {
    return this.#twists;
  }

  /** The cells that a twist has made walls, in order. */
  get addedWalls(): readonly number[] {
    return this.#position.pieces.of(ADDED_WALL).map(({ cell }) => cell);
  }

  /** The percentage of its speed that the game runs at, and of their points that apples are worth. */
  get pace(): number {
    return this.#position.pace;
  }

  /** The number of cells that the snakes can reach past the walls. */
  get room(): number {
    return this.#position.applePlacer.room;
  }

  /** The cost of setting it up and of its steps, in snakes' moves: one that is the same on every machine. */
  get work(): number {
    return this.#position.work;
  }

  /** Whether the cell is on the board with no wall, portal, snake or piece that blocks. */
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
    const taken = bodies.concat([...position.foods, ...this.pieces].map(({ cell }) => cell));
    if (taken.some((cell) => board.isWall(cell) && !position.board.isWall(cell))) {
      throw new RangeError("A wall may not cover a snake or an apple.");
    }
    for (let cell = 0; cell < board.size; cell++) {
      if (board.isWall(cell)) position.occupied[cell] |= CELL.solid;
    }
    position.board = board;
    position.resetApplePlacer();
  }

  /** Adds a snake, head first, in the next seat. `owed` is growth still to come. */
  addSnake(body: readonly Point[], heading: Direction, owed = 0): SnakeView {
    const position = this.#position;
    const cells = body.map((point) => this.#emptyCell(point));
    const joined = cells.every((cell, i) =>
      i === 0 || position.board.directionTo(cell, cells[i - 1])
    );
    if (cells.length === 0 || !joined || new Set(cells).size < cells.length) {
      throw new RangeError("A snake is a chain of one or more different, neighbouring cells.");
    }
    for (const cell of cells) position.occupied[cell] = CELL.body;
    const snake = new Snake(cells, heading, owed);
    position.snakes.push(snake);
    position.resetApplePlacer();
    return snake;
  }

  /** Adds an apple that moves elsewhere after `lifetime` steps. */
  addFood(point: Point, lifetime = Infinity): Food {
    return this.#position.putFood(this.#emptyCell(point), lifetime);
  }

  /** Places apples until there are as many as the rules ask for. Every step ends with this. */
  stock(): void {
    stock(this.#position, this.#twists);
  }

  /** Steers a snake's next move. A turn straight back is ignored, except under Battlesnake's rules and in a puzzle. */
  turn(direction: Direction, seat = 0): void {
    const snake = this.#position.snakes[seat];
    if (!snake) throw new RangeError(`There is no snake in seat ${seat}.`);
    snake.turn(direction, judgesReversal(this.rules));
  }

  /** Moves every snake one cell, and reports what happened. Does nothing once the game is over. */
  step(): readonly GameEvent[] {
    return this.#position.step();
  }

  /**
   * A copy to try moves on. What is left to chance in it comes from `seed` alone, so it says nothing
   * about where this game's apples will appear.
   */
  clone(seed = 0): GameManager {
    const copy = new GameManager(1, 1, { rules: this.rules });
    copy.#position = this.#position.copyWith(generatorsFor(this.#twists, seed, CLONE_ROUND));
    copy.#twists = this.#twists;
    return copy;
  }

  /** The board as text, a line a row. */
  toString(): string {
    return drawBoard(this).join("\n");
  }

  #emptyCell([x, y]: Point): number {
    const cell = this.board.cellAt(x, y);
    if (this.#position.isEmpty(cell)) return cell;
    throw new RangeError(`(${x}, ${y}) is not an empty cell.`);
  }
}

function generatorsFor(twists: readonly Twist[], seed: number, round: number): Random[] {
  return [0, ...twists.map(({ stream }) => stream)]
    .map((stream) => new Random(seed, stream * STREAM_SPACING + round));
}
