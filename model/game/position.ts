import type { Direction } from "../base/geometry.ts";
import type { Random } from "../base/random.ts";
import { ApplePlacer } from "./apple_placer.ts";
import { type Board, OFF_BOARD } from "./board.ts";
import { EFFORT } from "./effort.ts";
import type { GameEvent } from "./events.ts";
import { Food, type FoodTraits } from "./food.ts";
import { PieceSet } from "./piece_set.ts";
import type { Piece } from "./pieces.ts";
import { type Rules, SPEEDS } from "./rules.ts";
import type { Death, Snake } from "./snake.ts";

/** What can be on a cell, as bits. A head may enter anything less than a body. */
export const CELL = { food: 1, piece: 2, body: 4, solid: 8 } as const;

/** The target of a snake that does not move in this step. */
export const NOWHERE: number = -2;

/** The key under which a `GameManager` gives its position to the rest of the model. */
export const POSITION: unique symbol = Symbol("position");

/** A game is dead when all its snakes are, and won when no cell is left for an apple. */
export type Status = "playing" | "dead" | "won";

/** One part of a step. A set of rules is a list of them. */
export type Stage = (position: Position) => void;

/** All that a position needs of a rule set. */
export interface Stepper {
  /** Does all that a step does. */
  readonly play: Stage;
  /** The cell that refuses the coming move, if any does. */
  readonly refusal?: (position: Position) => number | undefined;
}

/** What a snake ran into, and whose it was. */
export type Crash = Omit<Death, "tick">;

/** Copying a board is so much cheaper than searching it. */
const COPY_DISCOUNT = 64;

/** In milliseconds: how long a piece is on the board before it can kill. */
const WARNING_MS = 600;

const NO_EVENTS: readonly GameEvent[] = [];

/** Everything on a board, with the grid that says what is on each cell kept true. */
export class Position {
  /** The rules in force. */
  readonly rules: Rules;
  /** The size, the walls and the portals. */
  board: Board;
  /** For each cell, the bits of {@linkcode CELL}. Walls, portals and pieces that block are solid. */
  readonly occupied: Uint8Array;
  /** The first decides where apples appear. Each twist has one of the rest. */
  readonly generators: readonly Random[];
  /** The snakes, living and dead, by seat. */
  snakes: Snake[] = [];
  /** The apples. */
  foods: Food[] = [];
  /** The pieces. */
  pieces: PieceSet = new PieceSet();
  /** Whether the game is still going. */
  status: Status = "playing";
  /** The number of steps played. */
  tick = 0;
  /** The seat that was last turned. Where one snake moves at a time, that one moves next. */
  mover = 0;
  /** The moves that were refused, and so are not among those. */
  refused = 0;
  /** The percentage of its speed that the game runs at. */
  pace = 100;
  /** The {@linkcode EFFORT} so far, besides that of its pieces and searches. */
  effort = 0;
  /** No apple or piece expires before this tick. */
  nextExpiry: number = Infinity;
  /** In the current step, the cell that each seat is moving to, or {@linkcode NOWHERE}. */
  readonly targets: number[] = [];
  /** In the current step, the deadly piece that each seat has met, if any has. */
  doomed: Piece[] | undefined;
  /** The cells that bodies have left since the twists last acted. Only they keep it up. */
  vacated: number[] = [];
  /** What has happened in the current step. */
  events: GameEvent[] | undefined;
  #mostApples = 0;
  readonly #play: Stage;
  readonly #refusal: Stepper["refusal"];
  #applePlacer: ApplePlacer | undefined;

  /** An empty board. */
  constructor(
    board: Board,
    rules: Rules,
    { play, refusal }: Stepper,
    generators: readonly Random[],
  ) {
    this.board = board;
    this.rules = rules;
    this.#play = play;
    this.#refusal = refusal;
    this.generators = generators;
    this.occupied = new Uint8Array(board.size);
    for (const cell of board.portalCells) this.occupied[cell] = CELL.solid;
  }

  /** What knows the reachable cells. It is made when first needed. */
  get applePlacer(): ApplePlacer {
    return this.#applePlacer ??= new ApplePlacer(
      this.board,
      this.snakes.map(({ head }) => head),
      this.generators[0],
    );
  }

  /** All the {@linkcode EFFORT} so far, which bounds the time that its game has taken. */
  get work(): number {
    const searched = this.#applePlacer?.work ?? 0;
    const moves = (this.tick + this.refused) * this.snakes.length;
    // Any step may go through all the apples.
    const apples = this.tick * this.#mostApples * EFFORT.listed;
    return moves + apples + this.board.size * EFFORT.laidOut + this.effort + this.pieces.effort +
      searched;
  }

  /** The steps that {@linkcode WARNING_MS} take at the present pace. */
  get warningSteps(): number {
    return Math.ceil(WARNING_MS * this.pace / (100 * SPEEDS[this.rules.speed].stepMs));
  }

  /** Whether a piece has been on show for long enough to kill. */
  isSeen({ placedAt }: Piece): boolean {
    return placedAt === 0 || this.tick - placedAt >= this.warningSteps;
  }

  /** Chooses a snake's next move. */
  turn(seat: number, direction: Direction, mayReverse: boolean): void {
    this.snakes[seat].intend(direction, mayReverse);
    this.mover = seat;
  }

  /** Plays a step, unless the game is over, and reports what happened. */
  step(): readonly GameEvent[] {
    if (this.status !== "playing") return NO_EVENTS;
    if (this.#refusal !== undefined && this.#isRefused()) return this.events!;
    this.tick++;

    this.events = undefined;
    this.#play(this);
    return this.events ?? NO_EVENTS;
  }

  #isRefused(): boolean {
    const at = this.#refusal!(this);
    if (at === undefined) return false;
    const snake = this.snakes[this.mover];
    snake.face(snake.heading);
    this.refused++;
    this.events = [{ type: "blocked", seat: this.mover, at }];
    return true;
  }

  /** Plays a step that begins with some forfeits. If they decide the game, no snake moves. */
  stepWithout(seats: readonly number[]): readonly GameEvent[] {
    this.tick++;
    this.events = [];
    for (const seat of seats) this.eliminate(seat, { cause: "forfeit" });
    if (this.snakes.filter(({ death }) => !death).length > 1) this.#play(this);
    return this.events;
  }

  /** A copy that plays on exactly as this one will. */
  copy(): Position {
    const copy = this.copyWith(this.generators.map((random) => random.copy()));
    copy.#applePlacer = this.#applePlacer?.copy(copy.generators[0]);
    return copy;
  }

  /** A copy whose chances come from other generators. */
  copyWith(generators: readonly Random[]): Position {
    const stepper = { play: this.#play, refusal: this.#refusal };
    const copy = new Position(this.board, this.rules, stepper, generators);
    const { status, tick, mover, refused, pace, nextExpiry } = this;
    copy.occupied.set(this.occupied);
    copy.snakes = this.snakes.map((snake) => snake.clone());
    copy.foods = [...this.foods];
    copy.pieces = this.pieces.copy();
    return Object.assign(copy, { status, tick, mover, refused, pace, nextExpiry });
  }

  /** Forgets which cells are reachable, after a change in setting the game up. */
  resetApplePlacer(): void {
    this.#applePlacer = undefined;
  }

  /** Adds an event to those of the current step. */
  report(event: GameEvent): void {
    this.effort += EFFORT.look;
    (this.events ??= []).push(event);
  }

  /** Whether the cell is on the board, with no snake and nothing solid on it. */
  isFree(cell: number): boolean {
    return cell !== OFF_BOARD && this.occupied[cell] < CELL.body;
  }

  /** Whether the cell is on the board, with nothing at all on it. */
  isEmpty(cell: number): boolean {
    return this.occupied[cell] === 0;
  }

  /** The grid, for a pass over all of it. */
  scan(): Uint8Array {
    this.effort += this.board.size * EFFORT.scanned;
    return this.occupied;
  }

  /** Puts a snake on the board, in the next seat. */
  putSnake(snake: Snake): void {
    for (const cell of snake.cells()) this.occupied[cell] = CELL.body;
    this.snakes.push(snake);
    this.resetApplePlacer();
  }

  /** Puts an apple on a cell, for a number of steps. */
  putFood(cell: number, lifetime: number, traits?: FoodTraits): Food {
    const food = new Food(cell, this.tick, this.tick + lifetime, traits);
    this.effort += EFFORT.change;
    this.#mostApples = Math.max(this.#mostApples, this.foods.push(food));
    this.nextExpiry = Math.min(this.nextExpiry, food.expiresAt);
    this.occupied[cell] |= CELL.food;
    return food;
  }

  /** Takes an apple off the board. */
  takeFood(food: Food): void {
    this.effort += EFFORT.change + this.foods.length * EFFORT.scanned;
    this.foods.splice(this.foods.indexOf(food), 1);
    this.occupied[food.cell] &= ~CELL.food;
  }

  /** The piece on a cell that is not flat, if there is one. */
  pieceAt(cell: number): Piece | undefined {
    if (this.occupied[cell] & CELL.piece) return this.pieces.find(cell, ({ isFlat }) => !isFlat);
  }

  /** Whether the cell is on the board, with nothing on it but flat pieces. */
  hasRoom(cell: number): boolean {
    return this.isEmpty(cell) || this.occupied[cell] === CELL.piece && !this.pieceAt(cell);
  }

  /** Puts a piece on the board. */
  putPiece(piece: Piece): void {
    const { cell, kind, expiresAt } = piece;
    const isTaken = kind.isFlat
      ? this.pieces.find(cell, (other) => other === kind)
      : this.pieceAt(cell) || kind.blocks && !this.isFree(cell);
    if (!this.board.isOpen(cell) || isTaken) {
      throw new RangeError(`There is no room for a piece on cell ${cell}.`);
    }
    this.pieces.add(piece);
    this.nextExpiry = Math.min(this.nextExpiry, expiresAt);
    this.occupied[cell] |= kind.blocks ? CELL.piece | CELL.solid : CELL.piece;
  }

  /** Takes a piece off the board. A wall stays. */
  takePiece(piece: Piece): void {
    const { cell, kind } = piece;
    this.pieces.delete(piece);
    if (!this.pieces.find(cell, () => true)) this.occupied[cell] &= ~CELL.piece;
    if (kind.blocks && !this.board.isWall(cell)) this.occupied[cell] &= ~CELL.solid;
  }

  /** Makes a cell a wall of the board. It must seal no other off. */
  putWall(cell: number): void {
    this.board = this.board.withWall(cell);
    this.effort += Math.ceil(this.board.size / COPY_DISCOUNT) + this.board.walls.length;
    this.#applePlacer?.addWall(this.board);
    this.occupied[cell] |= CELL.solid;
  }

  /** Lets a snake's turn pass without a move. */
  holdBack(seat: number): void {
    this.snakes[seat].stay(this.tick);
    this.report({ type: "blocked", seat, at: this.targets[seat] });
    this.targets[seat] = NOWHERE;
  }

  /** Takes a snake off the board. */
  takeSnake(seat: number, why: Crash): void {
    const snake = this.snakes[seat];
    snake.death = { ...why, tick: this.tick };
    for (const cell of snake.cells()) {
      this.occupied[cell] &= ~CELL.body;
      this.vacated.push(cell);
    }
    this.targets[seat] = NOWHERE;
  }

  /** Kills a snake. The last death ends the game. */
  eliminate(seat: number, crash: Crash): void {
    this.takeSnake(seat, crash);
    this.report({ type: "died", seat, cause: crash.cause });
    if (this.snakes.every(({ death }) => death)) this.status = "dead";
  }
}
