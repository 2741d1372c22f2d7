import type { Direction } from "../../base/geometry.ts";
import type { SnakeView } from "../../game/snake.ts";
import type { GameView } from "../../rules/game_manager.ts";
import { lastResort } from "./barriers.ts";
import type { Pilot } from "./pilot.ts";
import { type Claim, Territory } from "./territory.ts";

/** How well a computer player plays. */
export type Strength = "easy" | "medium" | "hard";

/** The strengths, weakest first. */
export const STRENGTHS: readonly Strength[] = ["easy", "medium", "hard"];

/** What things are worth, in moves towards an apple: to any player that looks ahead… */
const TRAPPED = -10_000;
const HEAD_ON = -5_000;
const NO_APPLE = 60;

/** …and to a hard one. */
const CELL = 0.08;
const CORNERED = -1000;
const CORNERING = 200;
const FAR_APPLE = 20;

/** Where the longer snake wins and a hungry one starves: a head-on meeting won, and its appetite. */
const RAMMING = 30;
const GREED = 2;
const STARVING = 30;

/** The cells that will do for a snake of any length. */
const ROOM_ENOUGH = 150;

/** Within this distance, a rival's replies are tried one by one. */
const CLOSE = 4;

/**
 * A computer player for a game with several snakes. It judges each of its moves by what is on the
 * board: it knows neither the others' next moves nor the next apple.
 *
 * - Easy heads straight for the nearest apple, and sees only one cell ahead.
 * - Medium finds its way round walls and stays out of pockets, as if the others stood still.
 * - Hard races everyone: it goes for apples that it gets to first, keeps the most room that it
 *   can, leaves its nearest rival the least, and assumes that rival's most awkward reply.
 *
 * Where the longer snake survives a head-on meeting, medium fears only one that it would lose, and
 * hard seeks one that it would win.
 */
export class Rival implements Pilot {
  readonly #game: GameView;
  readonly #snake: SnakeView;
  readonly #strength: Strength;
  readonly #territory: Territory;

  /** Steers the snake in `seat`. */
  constructor(game: GameView, seat: number, strength: Strength) {
    this.#game = game;
    this.#snake = game.snakes[seat];
    this.#strength = strength;
    this.#territory = new Territory(game);
  }

  /** The best move. Straight on wins a tie, so that it does not wriggle. */
  next(): Direction {
    const { board } = this.#game;
    const { head, heading } = this.#snake;
    this.#territory.look();
    let best: Direction | undefined;
    let bestValue = -Infinity;
    for (const cell of this.#territory.optionsOf(this.#snake)) {
      const way = board.directionTo(head, cell)!;
      const value = this.#value(cell) + (way === heading ? 0.01 : 0);
      if (value > bestValue) [best, bestValue] = [way, value];
    }
    return best ?? lastResort(this.#game, this.#game.snakes.indexOf(this.#snake));
  }

  #value(cell: number): number {
    const { board, rules, snakes } = this.#game;
    const me = this.#snake;
    const crowFlies = this.#territory.crowFlies(cell);
    if (this.#strength === "easy") return -crowFlies;

    const rivals = snakes.filter((snake) => snake !== me && !snake.death)
      .sort((a, b) => board.distance(a.head, cell) - board.distance(b.head, cell));
    const options = rivals.map((snake) => this.#territory.optionsOf(snake));
    const [alone] = this.#territory.survey([[cell]]);
    const appetite = this.#appetite();
    const met = rivals.filter((_, index) => options[index].includes(cell));
    const winsHeadOn = rules.longerWins && met.every(({ length }) => length < me.length);
    const ramming = this.#strength === "hard" ? RAMMING : 0;
    const meeting = winsHeadOn ? ramming : HEAD_ON;
    const headOn = met.length > 0 ? meeting : 0;
    const safety =
      TRAPPED * (squeezeAfterTwists(this.#game, snakes.indexOf(me), cell) ?? squeeze(me, alone)) +
      headOn;
    if (this.#strength === "medium" || rivals.length === 0) {
      return safety - Math.min(alone.apple, NO_APPLE + crowFlies);
    }

    const [nearest, ...others] = options;
    const apart = nearest.filter((reply) => reply !== cell);
    const isClose = apart.length > 0 && board.distance(rivals[0].head, cell) <= CLOSE;
    const replies = isClose ? apart.map((reply) => [reply]) : [apart];
    return safety + Math.min(...replies.map((reply) => {
      const [mine, theirs] = this.#territory.survey([[cell], reply, ...others]);
      return CELL * (mine.cells - theirs.cells) + CORNERED * squeeze(me, mine) +
        CORNERING * squeeze(rivals[0], theirs) -
        appetite *
          Math.min(
            mine.apple,
            FAR_APPLE +
              (rules.starvesAfter ? Math.min(alone.apple, NO_APPLE + crowFlies) : crowFlies) / 10,
          );
    }));
  }

  /** How much apples count for against room: more where length wins, and ever more with hunger. */
  #appetite(): number {
    const { rules: { starvesAfter }, tick } = this.#game;
    return starvesAfter ? GREED + STARVING * ((tick - this.#snake.fedAt) / starvesAfter) ** 2 : 1;
  }
}

/**
 * How boxed in a move leaves a snake, from 0 to 1, if a twist then puts its head elsewhere or is about
 * to strike. It is tried on a clone. Undefined for any other move.
 */
export function squeezeAfterTwists(game: GameView, seat: number, cell: number): number | undefined {
  const mayBeStruck = game.pieces.some((piece) => piece.cell === cell && piece.kind.strikes);
  const mayBeMoved = game.twists.some((twist) => twist.upsetsPlans) &&
    game.foods.some((food) => food.cell === cell);
  if (!mayBeStruck && !mayBeMoved) return undefined;
  const trial = game.clone();
  const me = trial.snakes[seat];
  const territory = new Territory(trial);
  trial.turn(game.board.directionTo(me.head, cell)!, seat);
  trial.step();
  if (me.death) return mayBeStruck ? 1 : undefined;
  if (me.head === cell && !mayBeStruck) return undefined;
  territory.look();
  return squeeze(me, territory.survey([territory.optionsOf(me)])[0]);
}

/** 0 if a claim has room for the whole snake, rising to 1 as it shrinks to nothing. */
function squeeze({ length, owed }: SnakeView, { cells }: Claim): number {
  return Math.max(0, 1 - cells / Math.min(length + owed + 3, ROOM_ENOUGH));
}
