import { DIRECTIONS } from "../../base/geometry.ts";
import type { Piece } from "../../game/pieces.ts";
import { CELL, type Position } from "../../game/position.ts";
import { KINDS } from "../../rules/puzzle/pieces.ts";

const KIND_LIST = Object.values(KINDS);

/** A thing's code is its cell times this, plus the place of its kind in that list, or `APPLE`. */
const SORTS = KIND_LIST.length + 1;
const APPLE = KIND_LIST.length;

/**
 * Turns the position of one puzzle into a short text, and back. A search then keeps a hundred bytes for
 * a position, where a copy would take thousands, and more on a larger board.
 */
export class Packer {
  readonly #position: Position;
  /** A piece for each code that has been met. Those that remember anything never move. */
  readonly #pieces = new Map<number, Piece>();
  /** The codes of what was on the board when it was last packed or unpacked, in order. */
  #things: number[] = [];

  /** Takes the position to work on. Pack it after each step, before anything else is unpacked. */
  constructor(position: Position) {
    this.#position = position;
  }

  /** Text that is equal for equal positions. */
  pack(): string {
    const { snakes, foods, pieces, events } = this.#position;
    // Nothing but the snakes changes without an event.
    if (events || this.#things.length === 0) {
      this.#things = [
        ...foods.map(({ cell }) => cell * SORTS + APPLE),
        ...pieces.all.map((piece) => this.#codeOf(piece)),
      ].sort((a, b) => a - b);
    }
    const units: number[] = [];
    for (const snake of snakes) {
      const length = snake.death ? 0 : snake.length;
      units.push(length, length && DIRECTIONS.indexOf(snake.heading), length && snake.owed);
      for (let index = 0; index < length; index++) {
        units.push(snake.at(index) & 0xff, snake.at(index) >> 8);
      }
    }
    for (const code of this.#things) units.push(code & 0x3ff, code >> 10);
    return String.fromCharCode(...units);
  }

  /** Puts the position back as it was when it gave a text. */
  unpack(text: string): void {
    const position = this.#position;
    const { snakes } = position;
    this.#coverBodies(false);
    let at = 0;
    const next = (): number => text.charCodeAt(at++);
    for (const snake of snakes) {
      const length = next();
      const heading = next();
      const owed = next();
      const cells: number[] = [];
      while (cells.length < length) cells.push(next() | next() << 8);
      if (length > 0) snake.lay(cells, DIRECTIONS[heading], owed);
      else snake.death = { cause: "left", tick: position.tick };
    }
    const things: number[] = [];
    while (at < text.length) things.push(next() | next() << 10);
    this.#arrange(things);
    this.#coverBodies(true);
    position.status = "playing";
  }

  #coverBodies(isCovered: boolean): void {
    const { occupied, snakes } = this.#position;
    for (const snake of snakes) {
      for (let index = 0; !snake.death && index < snake.length; index++) {
        if (isCovered) occupied[snake.at(index)] |= CELL.body;
        else occupied[snake.at(index)] &= ~CELL.body;
      }
    }
  }

  #arrange(things: number[]): void {
    const old = this.#things;
    this.#things = things;
    if (old.length === things.length && old.every((code, index) => code === things[index])) return;
    for (const code of old) if (!things.includes(code)) this.#take(code);
    for (const code of things) if (!old.includes(code)) this.#put(code);
  }

  #codeOf(piece: Piece): number {
    const code = piece.cell * SORTS + KIND_LIST.indexOf(piece.kind);
    this.#pieces.set(code, piece);
    return code;
  }

  #take(code: number): void {
    const position = this.#position;
    const cell = Math.floor(code / SORTS);
    if (code % SORTS !== APPLE) position.takePiece(this.#pieces.get(code)!);
    else position.takeFood(position.foods.find((food) => food.cell === cell)!);
  }

  #put(code: number): void {
    if (code % SORTS !== APPLE) this.#position.putPiece(this.#pieces.get(code)!);
    else this.#position.putFood(Math.floor(code / SORTS), Infinity);
  }
}
