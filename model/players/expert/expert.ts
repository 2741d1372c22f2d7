import { type Direction, opposite } from "../../base/geometry.ts";
import { OFF_BOARD } from "../../game/board.ts";
import type { GameView } from "../../rules/game_manager.ts";
import { lastResort } from "../pilots/barriers.ts";
import type { Pilot } from "../pilots/pilot.ts";
import { squeezeAfterTwists } from "../pilots/rival.ts";
import { Judge } from "./judge.ts";
import { MAX_ROUNDS, NO_MOVE, Sketch } from "./sketch.ts";

/** For one move it judges `BUDGET / BUDGET_CELLS` positions for each rival, and more on a board with fewer cells. */
const BUDGET = 90_000;
const BUDGET_CELLS = 11 * 11;

/** The steps of life to spare at which it starts to look for food. Snake's own apples move away. */
const SLACK = { own: 32, battlesnake: 20 };

const WIN = 100_000;
const DRAW = -5_000;

/**
 * A computer player that searches. In each round it picks a move, and a rival picks the reply that is
 * worst for it, as if that rival could see the move. It looks one round deeper at a time, until it has
 * judged a fixed number of positions, so its games are the same on every computer. docs/expert.md
 * explains it.
 */
export class Expert implements Pilot {
  readonly #game: GameView;
  readonly #me: number;
  readonly #sketch: Sketch;
  readonly #judge: Judge;
  /** For each round ahead: every seat's target, and the moves of the two that are searched. */
  readonly #targets: Int32Array[];
  readonly #options: Int32Array[];
  /** For each cell, how often going there has settled a search: for itself, and then for its rival. */
  readonly #merit: Int32Array;
  /** The living rivals, nearest first. */
  #rivals: number[] = [];
  #positionsLeft = 0;
  /** The rounds in which rivals make their worst reply. After those they make their likely move. */
  #fearedRounds = MAX_ROUNDS;
  /** Whether the last search stopped anywhere short of the game's end. */
  #wasCutShort = false;

  /** Steers the snake in `seat`. */
  constructor(game: GameView, seat: number) {
    this.#game = game;
    this.#me = seat;
    this.#sketch = new Sketch(game);
    this.#judge = new Judge(this.#sketch, game.ruleSet.stacksTail ? SLACK.battlesnake : SLACK.own);
    this.#targets = Array.from({ length: MAX_ROUNDS }, () => new Int32Array(game.snakes.length));
    this.#options = Array.from({ length: 2 * MAX_ROUNDS }, () => new Int32Array(4));
    this.#merit = new Int32Array(2 * game.board.size);
  }

  /** The best move. */
  next(): Direction {
    const { board, snakes } = this.#game;
    const me = snakes[this.#me];
    this.#sketch.read();
    this.#merit.fill(0);
    this.#rivals = snakes.map((_, seat) => seat).filter((seat) =>
      seat !== this.#me && !snakes[seat].death
    )
      .sort((a, b) =>
        board.distance(snakes[a].head, me.head) - board.distance(snakes[b].head, me.head)
      );
    this.#positionsLeft =
      Math.max(1, this.#rivals.length) * BUDGET / Math.min(board.size, BUDGET_CELLS) | 0;
    const moves = this.#firstMoves();
    const budget = this.#positionsLeft;
    // If a perfect rival would win anyway, the longest defeat is no better than a gamble on a real one.
    for (this.#fearedRounds of [MAX_ROUNDS, 2, 1, 0]) {
      if (this.#rank(moves) > -WIN / 2) break;
      this.#positionsLeft = budget >> 2;
    }
    return moves.length > 0
      ? board.directionTo(me.head, moves[0].cell)!
      : lastResort(this.#game, this.#me);
  }

  /** Puts the best of some moves first, and returns its worth. */
  #rank(moves: { cell: number; risk: number }[]): number {
    let known = 0;
    for (let rounds = 1; rounds <= MAX_ROUNDS && moves.length > 1; rounds++) {
      let best = -2 * WIN;
      this.#wasCutShort = false;
      // The best move so far is tried first, so even a search that runs out has something to add.
      for (const move of [...moves]) {
        const worth = this.#reply(move.cell, 0, rounds, best + move.risk, 2 * WIN) - move.risk;
        if (this.#positionsLeft < 0) break;
        if (worth <= best) continue;
        best = worth;
        moves.unshift(...moves.splice(moves.indexOf(move), 1));
      }
      if (this.#positionsLeft < 0) break;
      known = best;
      if (!this.#wasCutShort || Math.abs(best) > WIN / 2) break;
    }
    return known;
  }

  /** Where it can go now, each with the risk from twists, which the sketch knows nothing of. */
  #firstMoves(): { cell: number; risk: number }[] {
    const game = this.#game;
    const { head, heading } = game.snakes[this.#me];
    const [options] = this.#options;
    const back = game.ruleSet.reversing === "judged"
      ? OFF_BOARD
      : game.board.next(head, opposite(heading));
    return [...options.subarray(0, this.#list(this.#me, 0, options))].filter((cell) =>
      cell !== back
    )
      .map((cell) => ({
        cell,
        risk: Math.round(WIN / 2 * (squeezeAfterTwists(game, this.#me, cell) ?? 0)),
      }));
  }

  /** The worth of its best move in a round, exact if it is between `low` and `high`. */
  #choose(round: number, rounds: number, low: number, high: number): number {
    const options = this.#options[2 * round];
    const amount = this.#list(this.#me, 0, options);
    let best = amount > 0 ? -2 * WIN : this.#reply(NO_MOVE, round, rounds, low, high);
    let bestCell = 0;
    for (let index = 0; index < amount && best < high; index++) {
      const worth = this.#reply(options[index], round, rounds, Math.max(low, best), high);
      if (worth > best) best = worth, bestCell = options[index];
    }
    if (best > low) this.#merit[2 * bestCell] += (rounds - round) ** 2;
    return best;
  }

  /** The worth of a move, after the reply that is worst for it. Rivals reply one at a time, while the others keep their way. */
  #reply(cell: number, round: number, rounds: number, low: number, high: number): number {
    const sketch = this.#sketch;
    const targets = this.#targets[round];
    const options = this.#options[2 * round + 1];
    let worst = 2 * WIN;
    let worstCell = -1;
    let isFirst = true;
    for (let seat = 0; seat < sketch.seats; seat++) {
      targets[seat] = seat === this.#me ? cell : this.#likelyMove(seat);
    }
    for (const rival of round < this.#fearedRounds ? this.#rivals : []) {
      const usual = targets[rival];
      const isNear = this.#game.board.leastMoves(sketch.head[rival], sketch.head[this.#me]) <=
        2 * (rounds - round);
      if (!sketch.isAlive(rival) || !isFirst && !isNear) continue;
      const amount = this.#list(rival, 1, options);
      for (let index = 0; index < amount && worst > low && this.#positionsLeft >= 0; index++) {
        if (!isFirst && options[index] === usual) continue;
        targets[rival] = options[index];
        const worth = this.#after(targets, round + 1, rounds, low, Math.min(high, worst));
        if (worth < worst) [worst, worstCell] = [worth, options[index]];
      }
      targets[rival] = usual;
      isFirst &&= amount === 0;
    }
    if (isFirst) return this.#after(targets, round + 1, rounds, low, high);
    if (worst < high && worstCell >= 0) this.#merit[2 * worstCell + 1] += (rounds - round) ** 2;
    return worst;
  }

  #after(targets: Int32Array, round: number, rounds: number, low: number, high: number): number {
    this.#sketch.play(targets);
    const worth = this.#outcome(round, rounds, low, high);
    this.#sketch.takeBack();
    return worth;
  }

  /** A later death is better, since the rival may not find it; and so is a sooner win. */
  #outcome(round: number, rounds: number, low: number, high: number): number {
    const sketch = this.#sketch;
    let rivals = 0;
    for (let seat = 0; seat < sketch.seats; seat++) {
      rivals += Number(seat !== this.#me && sketch.isAlive(seat));
    }
    if (!sketch.isAlive(this.#me)) {
      return this.#positionsLeft--, (rivals > 0 || sketch.seats === 1 ? -WIN : DRAW) + round;
    }
    if (rivals === 0 && sketch.seats > 1) return WIN - round;
    if (round < rounds) return this.#choose(round, rounds, low, high);
    this.#positionsLeft--;
    this.#wasCutShort = true;
    return this.#judge.worth(this.#me);
  }

  /** Writes the cells that a seat can enter, those of most merit first, and returns how many. */
  #list(seat: number, side: 0 | 1, into: Int32Array): number {
    const sketch = this.#sketch;
    const merit = this.#merit;
    const first = 4 * sketch.head[seat];
    let amount = 0;
    for (let way = first; way < first + 4; way++) {
      const cell = sketch.neighbours[way];
      if (cell === OFF_BOARD || sketch.opensAt(cell) > 1) continue;
      let index = amount++;
      for (; index > 0 && merit[2 * into[index - 1] + side] < merit[2 * cell + side]; index--) {
        into[index] = into[index - 1];
      }
      into[index] = cell;
    }
    return amount;
  }

  /** A guess at a rival's move: to an apple, or else the cell with the most ways on. */
  #likelyMove(seat: number): number {
    const sketch = this.#sketch;
    const { neighbours } = sketch;
    let best = NO_MOVE;
    let most = -1;
    for (let way = 0; way < 4 && sketch.isAlive(seat); way++) {
      const cell = neighbours[4 * sketch.head[seat] + way];
      if (cell === OFF_BOARD || sketch.opensAt(cell) > 1) continue;
      let ways = 2 * sketch.apple[cell];
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        ways += Number(neighbours[side] !== OFF_BOARD && sketch.opensAt(neighbours[side]) <= 2);
      }
      if (ways > most) best = cell, most = ways;
    }
    return best;
  }
}
