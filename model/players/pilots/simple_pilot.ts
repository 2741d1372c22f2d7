import { type Direction, DIRECTIONS, opposite } from "../../base/geometry.ts";
import type { Board } from "../../game/board.ts";
import type { Food } from "../../game/food.ts";
import { PathFinder } from "../../game/path_finder.ts";
import { opensOnMove, tailDelay } from "../../game/rules.ts";
import type { GameView } from "../../rules/game_manager.ts";
import { nearestFirst } from "./nearest_first.ts";

/** A snake as it is, or as it would be after some moves. */
interface Body {
  /** Tail first, so that moving is pushing. */
  readonly cells: readonly number[];
  readonly heading: Direction;
  readonly owed: number;
}

/**
 * Steers a lone snake on any level. It takes the shortest way to the apple if it could then still
 * get back to its own tail; otherwise it follows the tail, the long way, until it can.
 */
export class SimplePilot {
  readonly #game: GameView;
  readonly #paths: PathFinder;
  readonly #opensAt: Int32Array;
  /** The moves still to make, last first. */
  #plan: Direction[] = [];
  #plannedFor: Food | undefined;
  #plannedOn: Board | undefined;
  /** The tick on which the plan's next move is due. */
  #dueAt = 0;
  #lastMove: Direction | undefined;
  #hungrySince = 0;
  #applesSeen = 0;

  /** Steers the first snake. */
  constructor(game: GameView) {
    this.#game = game;
    this.#paths = new PathFinder(game.board);
    this.#opensAt = new Int32Array(game.board.size);
  }

  /** The number of cells that it has looked at. */
  get work(): number {
    return this.#paths.work;
  }

  /** The next move. It plans afresh if its last advice was not followed. */
  next(): Direction {
    const { board, foods, snakes: [snake], tick } = this.#game;
    const food = foods.includes(this.#plannedFor!) ? this.#plannedFor : nearestFirst(this.#game)[0];
    if (snake.apples !== this.#applesSeen) this.#hungrySince = tick;
    this.#applesSeen = snake.apples;
    const onCourse = board === this.#plannedOn && tick === this.#dueAt &&
      snake.heading === this.#lastMove;
    this.#dueAt = tick + 1;
    if (!onCourse || food !== this.#plannedFor || this.#plan.length === 0) {
      [this.#plannedFor, this.#plannedOn] = [food, board];
      const body = this.#body();
      this.#plan = (food && this.#safeWayTo(food, body) || [this.#stall(body)]).reverse();
    }
    return this.#lastMove = this.#plan.pop()!;
  }

  /** The cells that it means to visit next, in order. */
  plan(): number[] {
    let cell = this.#game.snakes[0].head;
    return this.#plan.toReversed().map((move) => cell = this.#game.board.next(cell, move));
  }

  /** The shortest moves to a cell, whatever is on it, that hit nothing on the way. */
  wayTo(goal: number): Direction[] | undefined {
    return this.#search(this.#body(), goal) === undefined ? undefined : this.#paths.pathTo(goal);
  }

  #body(): Body {
    const [snake] = this.#game.snakes;
    return { cells: snake.cells().reverse(), heading: snake.heading, owed: snake.owed };
  }

  #safeWayTo(food: Food, body: Body): Direction[] | undefined {
    const way = this.wayTo(food.cell);
    if (!way) return undefined;
    const after = this.#moved(body, way);
    const fills = after.cells.length >= this.#game.room;
    return fills || this.#escape(after) > 0 ? way : undefined;
  }

  /** The move that leaves the tail farthest away but in reach, or failing that any free one. */
  #stall(body: Body): Direction {
    const game = this.#game;
    const [snake] = game.snakes;
    // Now and then it prefers another move, so that it does not circle for ever.
    const restless = game.tick - this.#hungrySince > 2 * snake.length &&
      Math.imul(game.tick, 0x9e3779b1) >>> 29 === 0;
    let best = snake.heading;
    let bestValue = -1;
    for (const move of DIRECTIONS) {
      const cell = game.board.next(snake.head, move);
      const leaving = cell === snake.tail && snake.owed === 0 && game.rules.tailIsFree;
      if (move === opposite(snake.heading) || !game.isFree(cell) && !leaving) continue;
      const escape = this.#escape(this.#moved(body, [move]));
      const value = restless && escape > 0 ? 1 / escape : escape;
      if (value > bestValue) [best, bestValue] = [move, value];
    }
    return best;
  }

  #moved(body: Body, moves: readonly Direction[]): Body {
    const { board, foods, rules } = this.#game;
    const cells = [...body.cells];
    let { owed } = body;
    let dropped = 0;
    for (const move of moves) {
      const cell = board.next(cells[cells.length - 1], move);
      cells.push(cell);
      if (foods.some((food) => food.cell === cell)) owed += rules.growth;
      if (owed > 0) owed--;
      else dropped++;
    }
    return { cells: cells.slice(dropped), heading: moves[moves.length - 1], owed };
  }

  /** The moves by which a body can join its own trail and so go on for ever; 0 if it can't. */
  #escape(body: Body): number {
    const { cells } = body;
    const delay = tailDelay(body, this.#game.rules);
    // So short a snake has no trail to speak of: it needs only some room.
    if (cells.length < 4) return this.#hasRoom(body, cells.length + body.owed + 1) ? 1 : 0;
    for (let index = 0; index < Math.min(cells.length - 1, 3); index++) {
      const moves = this.#search(body, cells[index]);
      if (moves !== undefined && moves > index + delay) return moves;
    }
    // The tail is too close to have left yet; that is fine if there is room to wait in.
    const near = this.#search(body, cells[0]) !== undefined;
    return near && this.#hasRoom(body, delay + 2) ? 1 : 0;
  }

  /** Whether the body can make so many more moves. */
  #hasRoom(body: Body, moves: number): boolean {
    if (moves === 0) return true;
    const { board } = this.#game;
    const head = body.cells[body.cells.length - 1];
    return DIRECTIONS.some((move) => {
      const cell = board.next(head, move);
      return move !== opposite(body.heading) && board.isOpen(cell) &&
        body.cells.lastIndexOf(cell) < (tailDelay(body, this.#game.rules) > 0 ? 0 : 1) &&
        this.#hasRoom(this.#moved(body, [move]), Math.min(moves, 9) - 1);
    });
  }

  #search(body: Body, goal: number): number | undefined {
    const opensAt = this.#opensAt;
    const { cells } = body;
    const snake = { length: cells.length, owed: body.owed };
    cells.forEach((cell, index) =>
      opensAt[cell] = opensOnMove(snake, cells.length - 1 - index, this.#game.rules)
    );
    const limits = { notFirst: opposite(body.heading), opensAt };
    this.#paths.useBoard(this.#game.board);
    const moves = this.#paths.search(cells[cells.length - 1], goal, limits);
    for (const cell of cells) opensAt[cell] = 0;
    return moves;
  }
}
