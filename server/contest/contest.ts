import type { Outcome } from "../bots/batch.ts";
import type { Conduct } from "../bots/referee.ts";
import { type Standing, Standings } from "./standings.ts";

/** What a contest is to be. */
export interface ContestPlan {
  /** Its board and rules, in a few words. */
  readonly title: string;
  /** The bots' names: the entrants, and then any that are only their opponents. */
  readonly names: readonly string[];
  readonly entrants: number;
  /** Each entrant's id on the platform that its hand-in came from, or else "". */
  readonly ids?: readonly string[];
  /** A fingerprint of each entrant's code, or else "". */
  readonly digests?: readonly string[];
  /** All its games. */
  readonly games: number;
  readonly seed: number;
  /** The same only for the same games between the same code. */
  readonly key: string;
}

/** What is kept of a game. */
export type Result = Pick<
  Outcome,
  "index" | "seed" | "seats" | "steps" | "placings" | "deaths" | "conduct"
>;

/** A contest, as far as it has been played. */
export class Contest {
  readonly plan: ContestPlan;
  readonly #results = new Map<number, Result>();
  readonly #standings: Standings;
  readonly #resultsByBot: Result[][];

  constructor(plan: ContestPlan) {
    this.plan = plan;
    this.#resultsByBot = plan.names.map(() => []);
    this.#standings = new Standings(plan.names.length);
  }

  /** The number of games so far. */
  get played(): number {
    return this.#results.size;
  }

  get isFinished(): boolean {
    return this.played === this.plan.games;
  }

  /** Counts a game, unless it has been counted. */
  add(result: Result): void {
    if (this.#results.has(result.index)) return;
    this.#results.set(result.index, result);
    this.#standings.add(result);
    for (const bot of result.seats) this.#resultsByBot[bot].push(result);
  }

  /** The game with this number, if it has been played. */
  result(index: number): Result | undefined {
    return this.#results.get(index);
  }

  /** The games so far, in the order of their numbers. */
  results(): Result[] {
    return [...this.#results.values()].sort((a, b) => a.index - b.index);
  }

  /** How a bot behaved in each of its games, in their order. */
  conductsOf(bot: number): Conduct[] {
    const own = this.#resultsByBot[bot].sort((a, b) => a.index - b.index);
    return own.map(({ seats, conduct }) => conduct[seats.indexOf(bot)]);
  }

  /** The entrants, best first. */
  standings(): Standing[] {
    return this.#standings.ofFirst(this.plan.entrants);
  }

  /** The bots that the entrants play: the opponents, or else each other, best first. */
  rivals(): number[] {
    const { names, entrants } = this.plan;
    return entrants < names.length
      ? [...names.keys()].slice(entrants)
      : this.standings().map(({ bot }) => bot);
  }
}
