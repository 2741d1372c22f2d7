import { type Direction, DIRECTIONS, opposite } from "../../base/geometry.ts";
import { Random } from "../../base/random.ts";
import { opensOnMove } from "../../game/rules.ts";
import type { GameManager, GameView } from "../../rules/game_manager.ts";
import { Barriers, goalsOf } from "./barriers.ts";
import type { Pilot } from "./pilot.ts";
import { stepsSurvived } from "./survival.ts";

/** The most cells that one search covers, which bounds the time to think on any board. */
const HORIZON = 20_000;

/** With less room than this for each cell of its length, it proves that it can last, for up to so many steps. */
const CROWDED = 8;
const PROVEN_STEPS = 80;

/** A move that it would survive, and the game after it. */
interface Option {
  readonly way: Direction;
  readonly trial: GameManager;
  readonly room: number;
  readonly value: number;
}

/** What a search from the head has found. Bodies melt from the tail as it goes. */
interface Survey {
  /** The cells reached. */
  readonly room: number;
  /** The moves after which it could join its own trail, and so go on for ever. */
  readonly trail: number | undefined;
  /** The cells on the way to the nearest apple, or piece that is worth more, if there is one. */
  readonly route: number[] | undefined;
}

/**
 * Steers a lone snake under any twists, of which it knows nothing. It tries each move on a clone, and
 * takes the way to the nearest apple if it could then still reach its own trail, and, where it is crowded, finds a way to last.
 */
export class LookaheadPilot implements Pilot {
  readonly #game: GameView;
  /** For each cell, the first move on which it may be entered; and the cell that it was reached from. */
  readonly #opensAt: Int32Array;
  readonly #parent: Int32Array;
  readonly #barriers: Barriers;
  readonly #random = new Random(0);
  #route: number[] = [];
  /** The tick on which it last got to an apple, or to what leads to one. */
  #progressAt = 0;

  /** Steers the first snake. */
  constructor(game: GameView) {
    this.#game = game;
    this.#opensAt = new Int32Array(game.board.size);
    this.#parent = new Int32Array(game.board.size).fill(-1);
    this.#barriers = new Barriers(game.board.size);
  }

  /** The best move. */
  next(): Direction {
    const game = this.#game;
    const { board, tick, snakes: [snake] } = game;
    const goals = goalsOf(game);
    const { route } = this.#survey(game);
    const hunger = tick - Math.max(snake.fedAt, this.#progressAt);
    // The way to an apple may be a lap that never changes. So a hungry snake wanders for every other lap.
    const isWandering = Math.floor(hunger / (snake.length + board.width + board.height)) % 2 === 1;
    const allowed = DIRECTIONS.filter((way, side) =>
      this.#barriers.allows(board.next(snake.head, way), side, 1)
    );
    const options: Option[] = [];
    for (const way of DIRECTIONS.filter((one) => one !== opposite(snake.heading))) {
      const cell = board.next(snake.head, way);
      const trial = game.clone();
      trial.turn(way);
      if (trial.step().some(({ type }) => type === "died" || type === "blocked")) continue;
      const { room, trail = 0 } = this.#survey(trial);
      const isSafe = trail > 0 || room >= HORIZON || trial.status === "won";
      const nearness = -Math.min(
        ...goals.map((goal) => board.distance(cell, goal)),
        board.size,
      );
      // With no apple in sight it heads for one; with none in reach it takes the long way round.
      const otherwise = !route && room >= HORIZON ? nearness : trail;
      let liking = cell === route?.[0] ? board.size : otherwise;
      if (!allowed.includes(way)) liking = -2 * board.size;
      else if (isWandering) liking = this.#random.below(4);
      options.push({ way, trial, room, value: isSafe ? 3 * board.size + liking : room });
    }
    const best = safest(options.sort((a, b) => b.value - a.value)) ?? snake.heading;
    this.#route = route?.[0] === board.next(snake.head, best) ? route.slice(1) : [];
    if (goals.includes(board.next(snake.head, best))) this.#progressAt = tick + 1;
    return best;
  }

  /** The cells that it means to visit next, in order. */
  plan(): number[] {
    return this.#route;
  }

  #survey(game: GameView): Survey {
    const { board, pieces, rules, snakes: [snake] } = game;
    const barriers = this.#barriers;
    barriers.read(game);
    const opensAt = this.#opensAt;
    const parent = this.#parent;
    const body = snake.cells();

    const back = opposite(snake.heading);
    body.forEach((cell, index) => opensAt[cell] = opensOnMove(snake, index, rules));
    const prizes = pieces.filter(({ kind }) => (kind.reward?.worth ?? 0) > 1);
    const goals = new Set([...goalsOf(game), ...prizes.map(({ cell }) => cell)]);
    const queue = [snake.head];
    let trail: number | undefined;
    let goal: number | undefined;
    parent[snake.head] = snake.head;
    let move = 0;
    let layerEnd = 0;
    for (
      let done = 0;
      done < queue.length && queue.length < HORIZON;
      done++
    ) {
      if (done === layerEnd) [move, layerEnd] = [move + 1, queue.length];
      for (let side = 0; side < 4; side++) {
        const way = DIRECTIONS[side];
        const next = board.next(queue[done], way);
        if (
          !board.isOpen(next) || parent[next] >= 0 || opensAt[next] > move ||
          done === 0 && way === back || !barriers.allows(next, side, move)
        ) continue;
        parent[next] = queue[done];
        queue.push(next);
        if (opensAt[next] > 0) trail ??= move;
        if (goals.has(next)) goal ??= next;
      }
    }
    const route: number[] = [];
    for (let cell = goal ?? snake.head; cell !== snake.head; cell = parent[cell]) route.push(cell);
    for (const cell of queue) parent[cell] = -1;
    for (const cell of body) opensAt[cell] = 0;
    // A short snake that is owed growth can't meet its trail soon, but needs only some room.
    if (queue.length > 2 * opensOnMove(snake, 0, rules)) trail ??= 1;
    return { room: queue.length, trail, route: goal === undefined ? undefined : route.reverse() };
  }
}

/** The first option that is sure to last, or else the one that lasts longest. */
function safest(options: readonly Option[]): Direction | undefined {
  let best: Direction | undefined;
  let most = -1;
  for (const { way, trial, room } of options) {
    const { length, owed } = trial.snakes[0];
    const enough = Math.min(PROVEN_STEPS, length + owed);
    if (options.length === 1 || room >= Math.min(HORIZON, CROWDED * length)) return way;
    const steps = stepsSurvived(trial, enough);
    if (steps === enough) return way;
    if (steps > most) [best, most] = [way, steps];
  }
  return best;
}
