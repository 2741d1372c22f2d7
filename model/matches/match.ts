import { type Direction, opposite } from "../base/geometry.ts";
import type { GameEvent } from "../game/events.ts";
import { POSITION, type Status } from "../game/position.ts";
import { SPEEDS } from "../game/rules.ts";
import type { Level } from "../levels/level.ts";
import { startGame } from "../levels/start.ts";
import { type GameManager, HAND_OVER } from "../rules/game_manager.ts";
import { twistsNamed } from "../rules/twists/twists.ts";
import { rulesWith } from "../rules/twists/variant.ts";
import type { Mode, Round, Setup } from "./modes/mode.ts";
import { modeOf, rulesVersionOf } from "./modes/modes.ts";
import type { Note } from "./notes.ts";
import { TurnLog } from "./turn_log.ts";
import { namedRuleSet, problemWith } from "./validate.ts";

/** A change of direction. */
export interface Turn {
  /** The number of steps of the match played before it. */
  readonly step: number;
  /** The new heading. */
  readonly direction: Direction;
}

/** All that is needed to play a match again, exactly. */
export interface Replay {
  /** Its mode, levels, speed and seed. */
  readonly setup: Setup;
  /** The number of steps played. */
  readonly steps: number;
  /** Each seat's turns, in order. */
  readonly turns: readonly (readonly Turn[])[];
  /** Whether the autopilot had a hand in it or it was taken over. Such a game is not ranked. */
  readonly assisted: boolean;
  /** Whether its player ended it early, which lets it be ranked as it stands. */
  readonly givenUp?: boolean;
  /** The steps after which a Sprint was first paused, if it was. */
  readonly pausedAt?: number;
  /** The seats whose players failed, in order. */
  readonly forfeits?: readonly Forfeit[];
  /** Its bots' faults, and what they printed to stderr. */
  readonly notes?: readonly Note[];
}

/** A player's failure, which puts its snake out of the game. */
export interface Forfeit {
  /** The number of steps of the match played before it. */
  readonly step: number;
  /** Whose it was. */
  readonly seat: number;
  /** What the player did, in words that follow "it". */
  readonly reason: string;
}

/** When an apple was eaten. */
export interface Bite {
  /** The steps of the match by then. */
  readonly steps: number;
  /** The time since its game began, in whole milliseconds. */
  readonly ms: number;
}

/** A replay whose turns may be read one by one, so that a long one need not be held as objects. */
export interface LazyReplay extends Omit<Replay, "turns"> {
  /** Each seat's turns, in order. */
  readonly turns: readonly Iterable<Turn>[];
}

/** One or more games played under a mode, recorded as they go. */
export class Match {
  /** What it was started from. */
  readonly setup: Setup;
  /** Whether the autopilot has had a hand in it, or it has been taken over from a replay. */
  assisted = false;
  /** Whether its player has ended it early. */
  givenUp = false;
  /** The steps after which it was first paused, if that is being noted. */
  pausedAt: number | undefined;
  readonly #mode: Mode;
  readonly #rounds: Round[] = [];
  readonly #turns: TurnLog[];
  /** The turns that have been given to its game, for the coming step. */
  #asked: (Direction | undefined)[] | undefined;
  #game!: GameManager;
  #level!: Level;
  #steps = 0;
  #roundOver = true;
  readonly #forfeits: Forfeit[] = [];
  #nextForfeit = 0;
  #earlierWork = 0;

  #bites: Bite[] = [];
  #beganAtMs = 0;
  /** The time at a step, and how long each step after it takes. */
  #clock = { steps: 0, ms: 0, stepMs: 0 };

  /** Sets up the first game. Throws a `RangeError` for a setup that can't be played or recorded. */
  constructor(setup: Setup) {
    const problem = problemWith(setup);
    if (problem) throw new RangeError(`This match can't be played: ${problem}.`);
    this.setup = setup;
    this.#mode = modeOf(setup);
    this.#turns = Array.from({ length: setup.seats }, () => new TurnLog());
    this.#begin();
  }

  /** The version of the rules that it is played by. */
  get rulesVersion(): number {
    return rulesVersionOf(this.setup);
  }

  /** The current game, or the one that has just ended. It can be turned, but only the match steps it. */
  get game(): GameManager {
    return this.#game;
  }

  /** The level of that game. */
  get level(): Level {
    return this.#level;
  }

  /** The games that have ended. */
  get rounds(): readonly Round[] {
    return this.#rounds;
  }

  /** Whether the current game has ended. The match may have another. */
  get roundOver(): boolean {
    return this.#roundOver;
  }

  /** Whether the match as a whole is still going. */
  get status(): Status {
    return this.#roundOver ? this.#mode.status(this.setup, this.#rounds) : "playing";
  }

  /** The steps played in all games. */
  get steps(): number {
    return this.#steps;
  }

  /** The time that those steps take at the match's speed. */
  get milliseconds(): number {
    const { steps, ms, stepMs } = this.#clock;
    return ms + (this.#steps - steps) * stepMs;
  }

  /** The first seat's points in all games. */
  get score(): number {
    return this.#total("score");
  }

  /** The first seat's apples in all games. */
  get apples(): number {
    return this.#total("apples");
  }

  /** The first seat's apples in the current game, in order. */
  get bites(): readonly Bite[] {
    return this.#bites;
  }

  /** The number of the game on the board, from 0. */
  get round(): number {
    return this.rounds.length - Number(this.#roundOver);
  }

  /** The `work` of all its games. */
  get work(): number {
    return this.#earlierWork + this.#game.work;
  }

  /** Plays one step, with a direction for each seat that wants to turn. */
  step(directions: readonly (Direction | undefined)[] = []): readonly GameEvent[] {
    if (this.#roundOver) return [];
    const { ruleSet, [POSITION]: position } = this.#game;
    const mayReverse = ruleSet.reversing === "judged";
    for (let seat = 0; seat < this.#turns.length; seat++) {
      const direction = directions[seat] ?? this.#asked?.[seat];
      const snake = position.snakes[seat];
      if (!direction || snake.death) continue;
      if (direction === snake.heading && (seat === position.mover || !ruleSet.movesOne)) continue;
      if (direction === opposite(snake.heading) && !mayReverse) continue;
      position.turn(seat, direction, mayReverse);
      this.#turns[seat].add(this.#steps, direction);
    }
    this.#asked = undefined;
    const isForfeited = this.#forfeits[this.#nextForfeit]?.step === this.#steps++;
    const events = isForfeited ? this.#stepWithForfeits() : position.step();
    // Where nothing kills, a round can end with nothing happening.
    if (events.length > 0 || !ruleSet.kills) this.#judge();
    return events;
  }

  /** Puts a seat out at the start of a step: the coming one, or in order, later ones. It needs rules 4. */
  forfeit(seat: number, reason: string, step: number = this.#steps): void {
    if (this.rulesVersion < 4) throw new RangeError("A forfeit needs rules 4.");
    this.#forfeits.push({ step, seat, reason });
  }

  /** The forfeits that have taken effect. */
  get forfeits(): readonly Forfeit[] {
    return this.#forfeits.slice(0, this.#nextForfeit);
  }

  /** Sets up the next game, if the last has ended and the match has not. */
  nextRound(): void {
    if (!this.#roundOver || this.status !== "playing") return;
    this.#earlierWork = this.work;

    this.#begin();
  }

  /** The turns that a seat has made so far. */
  turnsOf(seat: number): Iterable<Turn> {
    return this.#turns[seat];
  }

  /** The turn that a seat made in the latest step, if it made one. */
  latestTurnOf(seat: number): Direction | undefined {
    const turn = this.#turns[seat].last;
    return turn?.step === this.#steps - 1 ? turn.direction : undefined;
  }

  /** The match so far. */
  replay(): Replay {
    const turns = this.#turns.map((seat) => [...seat]);
    const { setup, steps, assisted, givenUp, pausedAt, forfeits } = this;
    return {
      setup,
      steps,
      turns,
      assisted,
      ...givenUp && { givenUp },
      ...pausedAt && { pausedAt },
      ...forfeits.length > 0 && { forfeits },
    };
  }

  #stepWithForfeits(): readonly GameEvent[] {
    const seats = new Set<number>();
    while (this.#forfeits[this.#nextForfeit]?.step < this.#steps) {
      seats.add(this.#forfeits[this.#nextForfeit++].seat);
    }
    return this.#game[POSITION].stepWithout(
      [...seats].filter((seat) => !this.#game.snakes[seat].death),
    );
  }

  #begin(): void {
    const { setup } = this;
    const round = this.#rounds.length;
    this.#level = this.#mode.level(setup, this.#rounds);
    const rules = rulesWith(this.#mode.rules(setup), setup.variant);
    const twists = [
      ...setup.variant?.twists ?? [],
      ...this.#mode.twists?.(setup, this.#rounds) ?? [],
    ];
    const options = {
      rules,
      ruleSet: namedRuleSet(setup),
      twists: twistsNamed(twists, rulesVersionOf(setup)),
      seed: setup.seed,
      round,
    };
    this.#game = startGame(this.#level, options, setup.seats);
    this.#game[HAND_OVER]((direction, seat) => (this.#asked ??= [])[seat] = direction);
    this.#asked = undefined;
    this.#roundOver = false;
    this.#bites = [];
    this.#beganAtMs = this.milliseconds;
    this.#judge();
  }

  #judge(): void {
    const game = this.#game;
    const stepMs = SPEEDS[this.setup.speed].stepMs * 100 / game.pace;
    if (stepMs !== this.#clock.stepMs) {
      this.#clock = { steps: this.#steps, ms: this.milliseconds, stepMs };
    }
    while (game.snakes[0].apples > this.#bites.length) {
      this.#bites.push({ steps: this.#steps, ms: Math.round(this.milliseconds - this.#beganAtMs) });
    }
    if (game.status === "playing" && !this.#mode.isDecided(game, this.#level)) return;
    this.#roundOver = true;
    const survivors = this.#mode.winners?.(game) ??
      game.snakes.flatMap((snake, seat) => snake.death ? [] : [seat]);
    this.#rounds.push({ survivors, score: game.snakes[0].score, apples: game.snakes[0].apples });
  }

  #total(key: "score" | "apples"): number {
    const current = this.#roundOver ? 0 : this.#game.snakes[0][key];
    return this.#rounds.reduce((sum, round) => sum + round[key], current);
  }
}
