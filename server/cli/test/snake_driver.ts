import { type Direction, DIRECTIONS, opposite } from "../../../model/base/geometry.ts";
import { opensOnMove } from "../../../model/game/rules.ts";
import type { SnakeView } from "../../../model/game/snake.ts";
import { SimplePilot } from "../../../model/players/pilots/simple_pilot.ts";
import type { GameManager } from "../../../model/rules/game_manager.ts";

/** The apples that a snake may eat to get long enough to bite itself. */
const MAX_MEALS = 60;

/** The cells that the pilot may search on the way to one apple, beyond once over the board. */
const PATIENCE = 2_000_000;

/** The nearest targets that are tried before giving up. */
const MAX_TARGETS = 8;

/**
 * Steers a snake into the situations that the tester shows. Each `walkTo…` really plays until the snake is one move
 * from its goal, and returns that move; undefined means that the level doesn't allow it.
 */
export class SnakeDriver {
  readonly #game: GameManager;
  readonly #snake: SnakeView;
  readonly #pilot: SimplePilot;

  constructor(game: GameManager) {
    this.#game = game;
    this.#snake = game.snakes[0];
    this.#pilot = new SimplePilot(game);
  }

  /** Plays one step. */
  go(way?: Direction): void {
    if (way) this.#game.turn(way);
    this.#game.step();
  }

  /** Whether the snake would survive this move. */
  canGo(way: Direction): boolean {
    const game = this.#game;
    const { head, heading, tail, owed } = this.#snake;
    const cell = game.board.next(head, way);
    return game.status === "playing" && way !== opposite(heading) &&
      (game.isFree(cell) || cell === tail && owed === 0);
  }

  /** The pilot's next move, unless it is fatal. */
  safeMove(): Direction | undefined {
    if (this.#game.status !== "playing") return undefined;
    const way = this.#pilot.next();
    return this.canGo(way) ? way : undefined;
  }

  /** Plays the pilot's next move, and says whether there was one. */
  wander(): boolean {
    const way = this.safeMove();
    if (way) this.go(way);
    return way !== undefined;
  }

  /** Goes straight on until a turn is possible, and returns it. */
  findTurn(): Direction | undefined {
    for (let steps = 0; steps < this.#game.room; steps++) {
      const { heading } = this.#snake;
      const turn = DIRECTIONS.find((way) => way !== heading && this.canGo(way));
      if (turn || !this.canGo(heading)) return turn;
      this.go();
    }
    return undefined;
  }

  walkToApple(): Direction | undefined {
    const game = this.#game;
    const pilot = this.#pilot;
    const lastWork = pilot.work + game.room + PATIENCE;
    for (let steps = 0; steps < 2 * game.room + 250 && pilot.work < lastWork; steps++) {
      const way = this.safeMove();
      if (!way || this.#isBite(way)) return way;
      this.go(way);
    }
    // The pilot refuses an apple in a dead end, so take the shortest way there without it.
    const rash = this.#follow(game.foods[0].cell, () => true);
    return rash && this.#isBite(rash) ? rash : undefined;
  }

  /** Heads for the nearest wall, or the edge where no wall is in reach. */
  walkToObstacle(): Direction | undefined {
    const { board } = this.#game;
    const besideWall = (cell: number): boolean =>
      board.isWall(cell) && DIRECTIONS.some((way) => board.isOpen(board.next(cell, way)));
    for (const wall of board.walls.length > 0 ? this.#nearest(besideWall) : []) {
      const last = this.#follow(wall, () => true);
      if (last) return last;
    }
    for (let steps = 0; steps < board.width + board.height; steps++) {
      const { head, heading } = this.#snake;
      if (this.#game.status !== "playing") break;
      if (!board.isOpen(board.next(head, heading))) return heading;
      const way = this.canGo(heading) ? heading : this.safeMove();
      if (!way) break;
      this.go(way);
    }
    return undefined;
  }

  /** Eats until the snake is long enough to curl round onto its own body. */
  walkToOwnBody(): Direction | undefined {
    const snake = this.#snake;
    for (let meals = 0; meals < MAX_MEALS; meals++) {
      for (let index = 1; index < Math.min(snake.length - 1, 4 * MAX_TARGETS); index++) {
        const stays = (moves: number): boolean =>
          moves < opensOnMove(snake, index, this.#game.rules);
        const last = this.#follow(snake.at(index), stays);
        if (last) return last;
      }
      const bite = this.walkToApple();
      if (!bite) break;
      this.go(bite);
    }
    return undefined;
  }

  #isBite(way: Direction): boolean {
    return this.#game.board.next(this.#snake.head, way) === this.#game.foods[0].cell;
  }

  /** Walks up to a cell, if there is a way whose length is acceptable, and returns the last move. */
  #follow(goal: number, accept: (moves: number) => boolean): Direction | undefined {
    const way = this.#game.status === "playing" ? this.#pilot.wayTo(goal) : undefined;
    if (!way || !accept(way.length)) return undefined;
    const { board } = this.#game;
    for (const move of way.slice(0, -1)) {
      // An apple eaten on the way may have kept the tail where the path goes.
      if (!this.canGo(move)) return undefined;
      this.go(move);
    }
    const arrived = this.#game.status === "playing";
    return arrived ? board.directionTo(this.#snake.head, goal) : undefined;
  }

  #nearest(matches: (cell: number) => boolean): number[] {
    const { board } = this.#game;
    const { head } = this.#snake;
    let found: { cell: number; distance: number }[] = [];
    for (let cell = 0; cell < board.size; cell++) {
      const distance = board.distance(head, cell);
      if (distance >= (found[MAX_TARGETS - 1]?.distance ?? Infinity) || !matches(cell)) continue;
      found = [...found, { cell, distance }].sort((a, b) => a.distance - b.distance)
        .slice(0, MAX_TARGETS);
    }
    return found.map(({ cell }) => cell);
  }
}
