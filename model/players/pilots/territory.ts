import { DIRECTIONS, opposite } from "../../base/geometry.ts";
import { opensOnMove } from "../../game/rules.ts";
import type { SnakeView } from "../../game/snake.ts";
import type { GameView } from "../../rules/game_manager.ts";
import { Barriers, goalsOf } from "./barriers.ts";

/** The most cells that one survey covers, which bounds the time to think on any board. */
const HORIZON = 450;

/** What a snake could get to before any other. */
export interface Claim {
  /** The number of cells. */
  cells: number;
  /** The moves to the nearest apple among them, or `Infinity`. */
  apple: number;
}

const CONTESTED = -1;

/** Shares a board out among snakes that all race outwards at once. Bodies melt from the tail. */
export class Territory {
  readonly #game: GameView;
  /** For each cell, the first move on which it may be entered. */
  readonly #opensAt: Int32Array;
  readonly #moves: Int32Array;
  readonly #owner: Int8Array;
  readonly #barriers: Barriers;
  #bodies: number[] = [];
  #goals: number[] = [];

  /** Prepares surveys of one game. */
  constructor(game: GameView) {
    this.#game = game;
    this.#opensAt = new Int32Array(game.board.size);
    this.#moves = new Int32Array(game.board.size);
    this.#owner = new Int8Array(game.board.size);
    this.#barriers = new Barriers(game.board.size);
  }

  /** Notes where the bodies and the pieces are. Call it once a step. */
  look(): void {
    for (const cell of this.#bodies) this.#opensAt[cell] = 0;
    this.#bodies = [];
    this.#barriers.read(this.#game);
    this.#goals = goalsOf(this.#game);
    const { board, foods, rules, snakes } = this.#game;
    for (const snake of snakes) {
      if (snake.death) continue;
      const mayEat = foods.some((food) => board.directionTo(snake.head, food.cell));
      const growth = mayEat ? rules.growth : 0;
      for (let index = 0; index < snake.length; index++) {
        this.#bodies.push(snake.at(index));
        this.#opensAt[snake.at(index)] = opensOnMove(snake, index, rules) + growth;
      }
    }
  }

  /** The cells that a snake can move to and be sure to hit no wall, body or piece. */
  optionsOf({ head, heading }: SnakeView): number[] {
    const { board } = this.#game;
    return DIRECTIONS.flatMap((way, side) => {
      const cell = board.next(head, way);
      const isClear = board.isOpen(cell) && this.#opensAt[cell] <= 1 &&
        this.#barriers.allows(cell, side, 1);
      return isClear && way !== opposite(heading) ? [cell] : [];
    });
  }

  /** The distance from a cell to the nearest apple, or what leads to one, as the crow flies. */
  crowFlies(from: number): number {
    const { board } = this.#game;
    return Math.min(board.size, ...this.#goals.map((cell) => board.distance(from, cell)));
  }

  /** The claim of each racer, given the cells that each may be on after the coming move. */
  survey(racers: readonly (readonly number[])[]): Claim[] {
    const { board } = this.#game;
    const barriers = this.#barriers;
    const moves = this.#moves;
    const owner = this.#owner;
    const claims = racers.map(() => ({ cells: 0, apple: Infinity }));
    const queue: number[] = [];
    const reach = (cell: number, racer: number, move: number): void => {
      if (moves[cell] === 0) {
        moves[cell] = move;
        owner[cell] = racer;
        queue.push(cell);
      } else if (moves[cell] === move && owner[cell] !== racer) owner[cell] = CONTESTED;
    };
    racers.forEach((cells, racer) => cells.forEach((cell) => reach(cell, racer, 1)));
    for (let done = 0; done < queue.length && done < HORIZON; done++) {
      const cell = queue[done];
      const racer = owner[cell];
      const move = moves[cell] + 1;
      if (racer !== CONTESTED) claims[racer].cells++;
      for (let side = 0; side < 4; side++) {
        const next = board.next(cell, DIRECTIONS[side]);
        if (
          board.isOpen(next) && this.#opensAt[next] <= move && barriers.allows(next, side, move)
        ) reach(next, racer, move);
      }
    }
    for (const cell of this.#goals) {
      const claim = moves[cell] > 0 ? claims[owner[cell]] : undefined;
      if (claim) claim.apple = Math.min(claim.apple, moves[cell]);
    }
    for (const cell of queue) moves[cell] = 0;
    return claims;
  }
}
