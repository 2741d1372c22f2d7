import { DIRECTIONS } from "../../base/geometry.ts";
import { OFF_BOARD } from "../../game/board.ts";
import type { GameView } from "../../rules/game_manager.ts";
import { Barriers } from "../pilots/barriers.ts";

/** The move of a snake that has none that is safe, or is dead. */
export const NO_MOVE: number = -1;

/** The most rounds that are played ahead. */
export const MAX_ROUNDS = 24;

const NOBODY = 8;
const DEAD = 1 << 28;
const STATE = 4;

/**
 * A game cut down to what a search needs, with moves that are quick to make and take back. It knows
 * bodies, apples, hunger and hazards, takes a barrier for a wall, and what leads to an apple for one.
 *
 * A snake is the trail of cells that its head has been on. Each cell remembers who entered it last and
 * at which place in their trail, so it is taken exactly while that snake's tail has not passed that
 * place. Moving a tail then touches no cell.
 */
export class Sketch {
  /** At `4 * cell + side`: the open neighbour, or `OFF_BOARD`. */
  readonly neighbours: Int32Array;
  /** For each cell, the seat that entered it last. */
  readonly owner: Uint8Array;
  /** For each cell, its place in that seat's trail. */
  readonly place: Int32Array;
  /** For each cell, 1 if it has an apple. */
  readonly apple: Uint8Array;
  /** For each cell with an apple, the rounds after which that moves away. */
  readonly lasts: Float32Array;
  /** For each cell, the steps of life that ending a move on it costs besides the usual one. */
  readonly harm: Uint8Array;
  /** For each seat, the cell of its head. */
  readonly head: Int32Array = new Int32Array(NOBODY);
  /** For each seat, the place of its head in its trail. */
  readonly top: Int32Array = new Int32Array(NOBODY);
  /** For each seat, the place of its tail. It is past every place once the snake is dead. */
  readonly tail: Int32Array = new Int32Array(NOBODY + 1).fill(DEAD);
  /** For each seat, the moves for which its tail stays put. */
  readonly owed: Int32Array = new Int32Array(NOBODY + 1);
  /** For each seat, the steps that it has left to eat in. */
  readonly life: Int32Array = new Int32Array(NOBODY);
  /** The rounds that have been played ahead. */
  rounds = 0;
  /** The number of seats. */
  readonly seats: number;
  readonly #game: GameView;
  readonly #barriers: Barriers;
  readonly #undo: Int32Array;
  readonly #dies = new Uint8Array(NOBODY);
  #undoEnd = 0;
  #isLinked = false;

  /** Sketches one game. Call {@linkcode Sketch.read} at each step. */
  constructor(game: GameView) {
    const { size } = game.board;
    this.#game = game;
    this.seats = game.snakes.length;
    this.neighbours = new Int32Array(4 * size);
    this.owner = new Uint8Array(size);
    this.place = new Int32Array(size);
    this.apple = new Uint8Array(size);
    this.lasts = new Float32Array(size);
    this.harm = new Uint8Array(size);
    this.#barriers = new Barriers(size);
    this.#undo = new Int32Array((MAX_ROUNDS + 1) * this.seats * (STATE + 4));
  }

  /** Takes the game as it stands. */
  read(): void {
    const { board, snakes, foods, pieces, rules, tick } = this.#game;
    this.#link();
    this.owner.fill(NOBODY);
    this.apple.fill(0);
    const { health } = this.#game.ruleSet;
    for (const { cell, expiresAt } of health?.alwaysGrows ? [] : foods) {
      this.apple[cell] = 1;
      this.lasts[cell] = expiresAt - tick;
    }
    for (const { cell, kind } of pieces) {
      if (kind.leadsToApple) this.apple[cell] = 1, this.lasts[cell] = Infinity;
    }
    for (const { cell } of health ? pieces : []) {
      this.harm[cell] = health!.hazardDamage;
    }
    snakes.forEach((snake, seat) => {
      this.tail[seat] = snake.death ? DEAD : 0;
      this.top[seat] = snake.length - 1;
      this.head[seat] = snake.head;
      this.owed[seat] = snake.owed + (health?.alwaysGrows ? board.size : 0);
      this.life[seat] = health?.alwaysGrows
        ? DEAD
        : Math.min(DEAD, snake.fedAt + (rules.starvesAfter ?? DEAD) - tick);
      for (let index = 0; index < snake.length && !snake.death; index++) {
        this.owner[snake.at(index)] = seat;
        this.place[snake.at(index)] = snake.length - 1 - index;
      }
    });
  }

  /** Whether a seat's snake is alive. */
  isAlive(seat: number): boolean {
    return this.tail[seat] !== DEAD;
  }

  /** The length that decides a meeting of heads. */
  might(seat: number): number {
    return this.top[seat] - this.tail[seat] + 1 +
      (this.#game.ruleSet.stacksTail ? this.owed[seat] : 0);
  }

  /** The first move on which a cell may be entered: 1 or less for the coming one. */
  opensAt(cell: number): number {
    const owner = this.owner[cell];
    const ahead = this.place[cell] - this.tail[owner];
    return ahead < 0 ? 0 : ahead + this.owed[owner] + 1;
  }

  /** Plays a round in which each seat's head goes to a cell, or dies for {@linkcode NO_MOVE}. */
  play(targets: Int32Array): void {
    const { seats, owner, place, apple, head, top, tail, owed, life } = this;
    const undo = this.#undo;
    const dies = this.#dies;
    const { stacksTail } = this.#game.ruleSet;
    const { growth, longerWins, starvesAfter = DEAD } = this.#game.rules;
    let end = this.#undoEnd;
    this.rounds++;
    for (let seat = 0; seat < seats; seat++) {
      const cell = Math.max(0, targets[seat]);
      undo[end++] = head[seat],
        undo[end++] = tail[seat],
        undo[end++] = owed[seat],
        undo[end++] = life[seat];
      undo[end++] = cell,
        undo[end++] = owner[cell],
        undo[end++] = place[cell],
        undo[end++] = apple[cell];
      dies[seat] = Number(targets[seat] === NO_MOVE);
      for (let other = 0; other < seats && !dies[seat]; other++) {
        if (other !== seat && targets[other] === cell) {
          dies[seat] = Number(!longerWins || this.might(other) >= this.might(seat));
        }
      }
    }
    this.#undoEnd = end;
    for (let seat = 0; seat < seats; seat++) {
      top[seat]++;
      if (targets[seat] === NO_MOVE) continue;
      const eats = apple[targets[seat]] && this.lasts[targets[seat]] >= this.rounds;
      life[seat] = eats ? starvesAfter : life[seat] - 1 - this.harm[targets[seat]];
      // Under Battlesnake's rules the tail moves on the eating turn, and stays on the next.
      if (eats && !stacksTail) owed[seat] += growth;
      if (owed[seat] > 0) owed[seat]--;
      else tail[seat]++;
      if (eats && stacksTail) owed[seat]++;
    }
    for (let seat = 0; seat < seats; seat++) {
      const cell = targets[seat];
      // A tail that was expected to leave has stayed, because its snake ate.
      if (cell !== NO_MOVE && (life[seat] <= 0 || place[cell] >= tail[owner[cell]])) dies[seat] = 1;
    }
    for (let seat = 0; seat < seats; seat++) {
      const cell = targets[seat];
      if (dies[seat]) tail[seat] = DEAD;
      else owner[head[seat] = cell] = seat, place[cell] = top[seat], apple[cell] = 0;
    }
  }

  /** Takes back the last round. */
  takeBack(): void {
    const undo = this.#undo;
    let end = this.#undoEnd;
    this.rounds--;
    for (let seat = this.seats - 1; seat >= 0; seat--) {
      const cell = undo[end - 4];
      this.apple[cell] = undo[--end],
        this.place[cell] = undo[--end],
        this.owner[cell] = undo[--end];
      end--;
      this.life[seat] = undo[--end],
        this.owed[seat] = undo[--end],
        this.tail[seat] = undo[--end],
        this.head[seat] = undo[--end];
      this.top[seat]--;
    }
    this.#undoEnd = end;
  }

  /** After the first time, only the ways into cells that had or have a barrier can have changed. */
  #link(): void {
    const { board } = this.#game;
    const barriers = this.#barriers;
    const before = barriers.cells;
    barriers.read(this.#game);
    const linkFrom = (cell: number): void =>
      DIRECTIONS.forEach((way, side) => {
        const next = board.next(cell, way);
        const isOpen = board.isOpen(next) && barriers.allows(next, side, 1);
        this.neighbours[4 * cell + side] = isOpen ? next : OFF_BOARD;
      });
    for (let cell = 0; cell < board.size && !this.#isLinked; cell++) linkFrom(cell);
    this.#isLinked = true;
    for (const cell of [...before, ...barriers.cells]) {
      for (const way of DIRECTIONS) {
        if (board.isOpen(board.next(cell, way))) linkFrom(board.next(cell, way));
      }
    }
  }
}
