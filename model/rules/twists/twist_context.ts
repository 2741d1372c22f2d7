import type { Direction } from "../../base/geometry.ts";
import type { Random } from "../../base/random.ts";
import type { Board } from "../../game/board.ts";
import { EFFORT } from "../../game/effort.ts";
import { Food, type FoodTraits } from "../../game/food.ts";
import type { Piece, PieceKind } from "../../game/pieces.ts";
import { CELL, type Position } from "../../game/position.ts";
import type { Rules } from "../../game/rules.ts";
import type { Cause, SnakeView } from "../../game/snake.ts";
import { feed } from "../snake/moves.ts";

/** What one twist may know of another. */
export interface TwistTraits {
  /** The first version of the rules that has it, if that is later than 2. */
  readonly since?: number;
  /** The second cell that a head takes, and feeds on, when it enters one. */
  secondCell?(board: Board, cell: number): number;
}

/** What a twist may see of a game, and the things that it can do to it without breaking it. */
export class TwistContext {
  readonly #target: Position;
  readonly #kills: boolean;
  readonly #twists: readonly TwistTraits[];
  #lastChanged = -1;

  /** Stands in front of a position. */
  constructor(position: Position, kills: boolean, twists: readonly TwistTraits[]) {
    this.#kills = kills;
    this.#twists = twists;
    this.#target = position;
  }

  /** Every look at the game and every change goes through here, and is counted. */
  get #position(): Position {
    this.#target.effort += EFFORT.look;
    return this.#target;
  }

  /** A twist that asks for a list is taken to go through it. */
  #counted<T>(list: readonly T[]): readonly T[] {
    this.#target.effort += list.length * EFFORT.listed;
    return list;
  }

  /** The rules in force. */
  get rules(): Rules {
    return this.#position.rules;
  }

  /** The board, with any walls that have been added. */
  get board(): Board {
    return this.#position.board;
  }

  /** The number of steps played, counting the current one. */
  get tick(): number {
    return this.#position.tick;
  }

  /** The snakes, living and dead, by seat. */
  get snakes(): readonly SnakeView[] {
    return this.#counted(this.#position.snakes);
  }

  /** The apples. */
  get foods(): readonly Food[] {
    return this.#counted(this.#position.foods);
  }

  /** The pieces of every twist. */
  get pieces(): readonly Piece[] {
    return this.#counted(this.#position.pieces.all);
  }

  /** The cells that bodies have left in this step. A head may have entered one since. */
  get vacated(): readonly number[] {
    return this.#position.vacated;
  }

  /** Whether a twist has moved a head in this step, by a jump or by turning its snake round. */
  get hasLanding(): boolean {
    return this.#position.events?.some(({ type }) => type === "jumped" || type === "reversed") ??
      false;
  }

  /** The steps for which a piece must be on show before it can kill. */
  get warningSteps(): number {
    return this.#position.warningSteps;
  }

  /** What gives the second cell that a head takes when it enters one, if a twist has it do so. */
  get secondCell(): TwistTraits["secondCell"] {
    return this.#twists.find(({ secondCell }) => secondCell)?.secondCell;
  }

  /** Whether one of the twists is as a version of the rules, or a later one, has made it. */
  hasTwistOf(rulesVersion: number): boolean {
    return this.#twists.some(({ since = 2 }) => since >= rulesVersion);
  }

  /** Whether a piece has been on show for that long. */
  isSeen(piece: Piece): boolean {
    return this.#position.isSeen(piece);
  }

  /** The pieces of one kind, by when each was last placed or changed. */
  piecesOf(kind: PieceKind): readonly Piece[] {
    return this.#position.pieces.of(kind);
  }

  /** The first piece on a cell whose kind is that one, or passes that test. */
  pieceOn(cell: number, wanted: PieceKind | ((kind: PieceKind) => unknown)): Piece | undefined {
    if (!(this.#position.occupied[cell] & CELL.piece)) return undefined;
    const accepts = typeof wanted === "function" ? wanted : (kind: PieceKind) => kind === wanted;
    return this.#position.pieces.find(cell, accepts);
  }

  /** Whether a snake could enter the cell. */
  isFree(cell: number): boolean {
    return this.#position.isFree(cell);
  }

  /** Whether there is nothing at all on the cell. */
  isEmpty(cell: number): boolean {
    return this.#position.isEmpty(cell);
  }

  /** Whether there is nothing on the cell but flat pieces. */
  hasRoom(cell: number): boolean {
    return this.#position.hasRoom(cell);
  }

  /** Whether the cell has an apple, or a piece that is picked up. */
  hasFood(cell: number): boolean {
    return (this.#position.occupied[cell] & CELL.food) > 0 ||
      !!this.pieceOn(cell, ({ reward }) => reward);
  }

  /** Whether a living snake is on the cell. */
  hasBody(cell: number): boolean {
    return (this.#position.occupied[cell] & CELL.body) > 0;
  }

  /** Any cell that a snake can reach, whatever is on it. */
  drawCell(random: Random): number {
    const { cells } = this.#position.applePlacer;
    return cells[random.below(cells.length)];
  }

  /** A random empty cell that a snake can reach and that passes a test, if one is found. */
  pickCell(random: Random, accepts: (cell: number) => boolean = () => true): number | undefined {
    return this.#position.applePlacer.search(random, (cell) => this.isEmpty(cell) && accepts(cell));
  }

  /** Puts a piece on a cell that has none, for a number of steps. */
  putPiece(kind: PieceKind, cell: number, data?: Piece["data"], lifetime = Infinity): void {
    const { tick } = this;
    this.#position.putPiece({ kind, cell, data, placedAt: tick, expiresAt: tick + lifetime });
    this.#position.report({ type: "appeared", kind: kind.name, cell });
  }

  /** Puts a piece on a cell with no event: one of many. It counts as on show from `placedAt`. */
  layPiece(piece: Pick<Piece, "kind" | "cell"> & Partial<Piece>): void {
    this.#position.putPiece({ placedAt: this.tick, expiresAt: Infinity, ...piece });
  }

  /** Reports what a piece has done, for its sound and its words. */
  announce({ kind, cell }: Piece, act: string): void {
    this.#position.report({ type: "acted", kind: kind.name, act, cell });
  }

  /** Turns a piece into an apple. */
  releaseApple(piece: Piece, traits: FoodTraits = {}): void {
    this.takePiece(piece);
    this.#position.putFood(piece.cell, Infinity, { ...traits, isEarned: true });
    this.#position.report({ type: "released", kind: piece.kind.name, cell: piece.cell });
  }

  /** Gives a snake the apple and the reward on a cell, wherever its head is. */
  feed(seat: number, cell: number): void {
    feed(this.#position, seat, cell);
  }

  /** Moves a piece, or changes what it remembers or when it goes. */
  changePiece(piece: Piece, changes: Partial<Pick<Piece, "cell" | "data" | "expiresAt">>): void {
    this.#position.takePiece(piece);
    this.#position.putPiece({ ...piece, ...changes });
  }

  /** Takes a piece off the board. */
  takePiece(piece: Piece): void {
    this.#position.takePiece(piece);
  }

  /** The steps that the farthest living snake needs to walk round the walls to a cell. */
  longestWalk(cell: number): number {
    const { applePlacer, snakes } = this.#position;
    return applePlacer.longestWalk(cell, snakes);
  }

  /** Makes an empty cell a wall, with a piece on it that tells it from the level's own. */
  putWall(kind: PieceKind, cell: number): void {
    this.layPiece({ kind, cell });
    this.#position.putWall(cell);
    this.#position.report({ type: "walled", cell });
  }

  /** Gives an apple more traits, and moves it if `cell` is another, empty one. */
  changeFood(food: Food, traits: FoodTraits, cell: number = food.cell): void {
    const { foods, occupied } = this.#position;
    const { placedAt, expiresAt } = food;
    // Apples are usually changed in order, and there may be 2,000 of them.
    const next = this.#lastChanged + 1;
    const index = this.#lastChanged = foods[next] === food ? next : foods.indexOf(food);
    this.#target.effort += EFFORT.change;
    foods[index] = new Food(cell, placedAt, expiresAt, Object.assign({}, food.traits, traits));
    occupied[food.cell] &= ~CELL.food;
    occupied[cell] |= CELL.food;
  }

  /** Takes an apple off the board. */
  takeFood(food: Food): void {
    this.#position.takeFood(food);
  }

  /** Makes a snake's tail its head. */
  reverse(seat: number, heading: Direction): void {
    const snake = this.#position.snakes[seat];
    snake.reverse();
    snake.face(heading);
    this.#position.report({ type: "reversed", seat, cell: snake.head });
  }

  /** Moves a snake's head on to any empty cell. The body follows through. */
  jump(seat: number, cell: number, heading: Direction): void {
    const { snakes, occupied } = this.#position;
    const snake = snakes[seat];
    if (snake.owed === 0) this.#vacate(snake.tail);
    snake.advance(cell);
    snake.face(heading);
    occupied[cell] |= CELL.body;
    this.#position.report({ type: "jumped", seat, cell });
  }

  /** Chooses a snake's next move. After a step, its player can still choose another. */
  steer(seat: number, direction: Direction): void {
    this.#position.snakes[seat].intend(direction);
  }

  /** Cuts a snake down to a length, and cancels the growth that it is owed. */
  shorten(seat: number, length: number): void {
    const snake = this.#position.snakes[seat];
    for (let index = length; index < snake.length; index++) this.#vacate(snake.at(index));
    snake.cut(length);
  }

  /** Kills a living snake, unless the rules are ones in which nothing kills. */
  kill(seat: number, cause: Cause | PieceKind): void {
    if (!this.#kills || this.snakes[seat].death) return;
    this.#position.eliminate(
      seat,
      typeof cause === "string" ? { cause } : { cause: "piece", piece: cause.name },
    );
  }

  /** Sets the game's speed, and what its apples are worth, as a percentage. */
  setPace(pace: number): void {
    if (pace !== this.#position.pace) this.#position.report({ type: "paced", pace });
    this.#position.pace = pace;
  }

  #vacate(cell: number): void {
    this.#position.occupied[cell] &= ~CELL.body;
    this.#position.vacated.push(cell);
  }
}
