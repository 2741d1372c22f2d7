import { type Direction, opposite, type Point } from "../base/geometry.ts";
import { Random } from "../base/random.ts";
import { Board, type Portal } from "../game/board.ts";
import { drawBoard } from "../game/board_text.ts";
import type { GameEvent } from "../game/events.ts";
import type { Food } from "../game/food.ts";
import { inOrder } from "../game/in_order.ts";
import type { Piece, PieceKind } from "../game/pieces.ts";
import { CELL, POSITION, Position, type Status } from "../game/position.ts";
import { CLASSIC_RULES, type Rules } from "../game/rules.ts";
import { Snake, type SnakeView } from "../game/snake.ts";
import type { Wall } from "../game/wall.ts";
import type { RuleSet } from "./rule_set.ts";
import { ruleSetWith } from "./snake/rule_set.ts";
import { stock } from "./snake/stages.ts";
import type { Twist } from "./twists/twist.ts";

/** What a game may be given besides its size. */
export interface GameOptions {
  /** Classic unless given. */
  readonly rules?: Rules;
  /** Snake's own unless given. */
  readonly ruleSet?: RuleSet;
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
  | "mover"
  | "status"
  | "snakes"
  | "foods"
  | "pieces"
  | "ruleSet"
  | "kinds"
  | "twists"
  | "pace"
  | "room"
  | "isFree"
  | "clone"
>;

/** The key by which a match takes charge of its game. */
export const HAND_OVER: unique symbol = Symbol("hand over");

/** No round has this number, so a clone never draws from the stream of a real game. */
const CLONE_ROUND = -1;

/** Each twist's streams of random numbers lie this far apart, which leaves one for every round. */
const STREAM_SPACING = 1 << 16;

/** One board with its walls, snakes and apples, and the rules that move them. */
export class GameManager {
  /** The rules in force. */
  readonly rules: Rules;
  /** What its steps do. */
  readonly ruleSet: RuleSet;
  #twists: readonly Twist[];
  #position: Position;
  /** What takes its turns, if it is a match's. */
  #takeTurn: ((direction: Direction, seat: number) => void) | undefined;

  /** Makes an empty board. */
  constructor(width: number, height: number, options: GameOptions = {}) {
    const { wrap = false, portals, twists = [], seed = 0, round = 0 } = options;
    const board = new Board({ width, height, walls: [], wrap, portals });
    const ruleSet = options.ruleSet ?? ruleSetWith(twists);
    if (twists.length > 0 && ruleSet.family !== "snake") {
      throw new RangeError(`The rules "${ruleSet.name}" take no twists.`);
    }
    this.ruleSet = ruleSet;
    this.rules = twists.reduce(
      (rules, twist) => twist.rules?.(rules) ?? rules,
      ruleSet.rules(options.rules ?? CLASSIC_RULES),
    );
    this.#twists = twists;
    const stepper = { play: inOrder(ruleSet.stages(twists)), refusal: ruleSet.refusal };
    this.#position = new Position(board, this.rules, stepper, generatorsFor(twists, seed, round));
  }

  /** Its live position. No program outside the model has this symbol. */
  get [POSITION](): Position {
    return this.#position;
  }

  /** Makes it a match's game. Its turns then go to that, and nothing else may change it. */
  [HAND_OVER](takeTurn: (direction: Direction, seat: number) => void): void {
    this.#takeTurn = takeTurn;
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

  /** In a puzzle, the seat that moves next: the one that was last turned. */
  get mover(): number {
    return this.#position.mover;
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

  /** The kinds of piece that can be on its board. */
  get kinds(): readonly PieceKind[] {
    const isPossible = ({ drawnAs }: PieceKind): boolean =>
      drawnAs === undefined || this.pieces.some(({ kind }) => kind.drawnAs === drawnAs);
    return [this.ruleSet, ...this.#twists].flatMap(({ kinds = [] }) => kinds).filter(isPossible);
  }

  /** The twists in force. */
  get twists(): readonly Twist[] {
    return this.#twists;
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
    const position = this.#changeable;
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
    const position = this.#changeable;
    const cells = body.map((point) => this.#emptyCell(point));
    const joined = cells.every((cell, i) =>
      i === 0 || position.board.directionTo(cell, cells[i - 1])
    );
    if (cells.length === 0 || !joined || new Set(cells).size < cells.length) {
      throw new RangeError("A snake is a chain of one or more different, neighbouring cells.");
    }
    const snake = new Snake(cells, heading, owed);
    position.putSnake(snake);
    return snake;
  }

  /** Adds an apple that moves elsewhere after `lifetime` steps. */
  addFood(point: Point, lifetime = Infinity): Food {
    return this.#changeable.putFood(this.#emptyCell(point), lifetime);
  }

  /** Places apples until there are as many as the rules ask for. */
  stock(): void {
    stock(this.#changeable, this.#twists, this.ruleSet);
  }

  /** Steers a snake's next move. A turn straight back is ignored, except under Battlesnake's rules and in a puzzle. */
  turn(direction: Direction, seat = 0): void {
    const snake = this.#position.snakes[seat];
    if (!snake) throw new RangeError(`There is no snake in seat ${seat}.`);
    const mayReverse = this.ruleSet.reversing === "judged";
    if (!this.#takeTurn) this.#position.turn(seat, direction, mayReverse);
    else if (mayReverse || direction !== opposite(snake.heading)) this.#takeTurn(direction, seat);
  }

  /** Moves every snake one cell, or in a puzzle the `mover`, and reports what happened. Does nothing once the game is over. */
  step(): readonly GameEvent[] {
    // The getter would make a Classic step a sixth slower.
    if (this.#takeTurn !== undefined) throw ownedByMatch();
    return this.#position.step();
  }

  /**
   * A copy to try moves on. What is left to chance in it comes from `seed` alone, so it says nothing
   * about where this game's apples will appear.
   */
  clone(seed = 0): GameManager {
    const copy = new GameManager(1, 1, { rules: this.rules, ruleSet: this.ruleSet });
    copy.#position = this.#position.copyWith(generatorsFor(this.#twists, seed, CLONE_ROUND));
    copy.#twists = this.#twists;
    return copy;
  }

  /** The board as text, a line a row. */
  toString(): string {
    return drawBoard(this).join("\n");
  }

  get #changeable(): Position {
    if (this.#takeTurn !== undefined) throw ownedByMatch();
    return this.#position;
  }

  #emptyCell([x, y]: Point): number {
    const cell = this.board.cellAt(x, y);
    if (this.#position.isEmpty(cell)) return cell;
    throw new RangeError(`(${x}, ${y}) is not an empty cell.`);
  }
}

function ownedByMatch(): RangeError {
  return new RangeError("A match's game changes only by match.step(). Try things on game.clone().");
}

function generatorsFor(twists: readonly Twist[], seed: number, round: number): Random[] {
  return [0, ...twists.map(({ stream }) => stream)]
    .map((stream) => new Random(seed, stream * STREAM_SPACING + round));
}
