import type { Direction } from "../../model/base/geometry.ts";
import type { GameEvent } from "../../model/game/events.ts";
import { SPEEDS } from "../../model/game/rules.ts";
import { WAIT } from "../../model/matches/controller.ts";
import type { Match } from "../../model/matches/match.ts";
import type { Runner } from "../../model/matches/runner.ts";
import type { GameView } from "../../model/rules/game_manager.ts";
import { canTurnBack } from "../../model/rules/rule_set.ts";
import { HOLD_MS, StepClock } from "./step_clock.ts";
import { steeredWay, TurnQueue } from "./turn_queue.ts";

/** "between" follows a round that is not the last. */
export type Phase = "ready" | "countdown" | "playing" | "paused" | "between" | "over";

/** What has just happened in a session. */
export type Change =
  /** The steps of one frame were played. */
  | { readonly type: "steps"; readonly events: readonly GameEvent[] }
  /** A new phase, the next number of the countdown, a person's turn, or a seat changing hands. */
  | { readonly type: "phase" | "count" | "turn" | "takeover" };

/** The length of each of the countdown's three beats. */
const BEAT_MS = 500;

/** How long the end of a round is shown: in beats, or in a recording's own steps. */
const INTERVAL_BEATS = 4;
const INTERVAL_STEPS = 8;

/** How much faster a round runs once only computer players are left in it. */
const HURRY = 4;

/** A runner with a clock and phases. It moves only when `advance` tells it the time. */
export class Session {
  readonly match: Match;
  /** A multiple of the match's own speed. */
  rate = 1;
  readonly #runner: Runner;
  readonly #recordedSteps: number | undefined;
  readonly #onChange: (change: Change) => void;
  readonly #clock: StepClock;
  #phase: Phase;
  #beats = 0;
  #beatClock = new StepClock(BEAT_MS);
  #isGliding = false;
  #waitsForNextRound = false;

  /**
   * A match that is already under way starts paused. A recording, which is what has
   * `recordedSteps`, ends after that many steps, and never counts down or waits for a key.
   */
  constructor(runner: Runner, onChange: (change: Change) => void, recordedSteps?: number) {
    const match = this.match = runner.match;
    this.#runner = runner;
    this.#onChange = onChange;
    this.#recordedSteps = recordedSteps;
    this.#clock = new StepClock(SPEEDS[match.setup.speed].stepMs);
    if (recordedSteps === undefined) match.nextRound();
    const waiting = match.steps > 0 ? "paused" : "ready";
    this.#phase = this.#hasEnded ? "over" : waiting;
  }

  get game(): GameView {
    return this.match.game;
  }

  get phase(): Phase {
    return this.#phase;
  }

  /** What the countdown shows. */
  get count(): number {
    return this.#beats;
  }

  /** How far the snakes have glided from their last cells to their present ones, from 0 to 1. */
  get glide(): number {
    return this.#isGliding ? this.#clock.progress : 1;
  }

  /** For each seat, the way that a person has asked it to turn. */
  get comingTurns(): (Direction | undefined)[] {
    return this.#queues.map((queue) => queue?.latest);
  }

  /** The seats that people steer. */
  get people(): number[] {
    return this.#queues.flatMap((queue, seat) => queue ? [seat] : []);
  }

  /** Whether it is playing or counting down to it, and so takes turns and can be paused. */
  get isLive(): boolean {
    return this.#phase === "playing" || this.#phase === "countdown";
  }

  /** Whether the match has begun and not ended. */
  get isUnderWay(): boolean {
    return this.#phase !== "over" && (this.#phase !== "ready" || this.match.steps > 0);
  }

  /** Whether the passing of time would change anything. */
  get needsFrames(): boolean {
    if (this.#phase === "over") return this.#isGliding;
    return this.#phase !== "ready" && this.#phase !== "paused";
  }

  /** Whether a round has ended well: with a person alive, or in a game with none, anyone. */
  get isRoundWon(): boolean {
    const { people, match } = this;
    const { snakes, status } = match.game;
    return match.roundOver && status !== "dead" &&
      (people.length === 0 || people.some((seat) => !snakes[seat].death));
  }

  /** Asks for a turn. It starts a game that is ready, and means nothing in a paused one. */
  steer(direction: Direction, seat = 0): void {
    if (this.#phase === "ready") this.start();

    if (!this.isLive) return;
    // Among rivals people try their keys during the countdown, so only the last one counts.
    if (this.#phase === "countdown" && this.match.setup.seats > 1) this.#queues[seat]?.clear();
    const snake = this.game.snakes[seat];
    const heading = steeredWay(this.game, seat) ?? snake.heading;
    this.#queues[seat]?.push(direction, canTurnBack(this.game, snake) ? undefined : heading);
    this.#onChange({ type: "turn" });
  }

  /** Gives a seat to a person, at the match's own speed. */
  takeOver(seat: number): void {
    this.#runner.replace(seat, new TurnQueue());
    this.rate = 1;
    this.#onChange({ type: "takeover" });
  }

  /** Starts a game that is ready, or resumes a paused one. A lone, fresh start has no countdown. */
  start(): void {
    if (this.#phase !== "ready" && this.#phase !== "paused") return;
    const isFreshAlone = this.#phase === "ready" && this.match.setup.seats === 1;
    if (this.match.roundOver) this.#enter("between");
    else this.#enter(isFreshAlone || this.#isRecording ? "playing" : "countdown");
  }

  /** Pauses. Between the rounds of a live match, it makes the next one wait for a key. */
  pause(): void {
    if (this.isLive || this.#isRecording && this.#phase === "between") this.#enter("paused");
    this.#waitsForNextRound = this.#phase === "between";
  }

  /** Pauses a match that is under way, whatever its phase. */
  interrupt(): void {
    if (this.isUnderWay) this.#enter("paused");
  }

  /** Ends the session, though its match could go on. */
  abandon(): void {
    this.#isGliding = false;
    this.#enter("over");
  }

  /** Moves on to the time of a frame, in milliseconds. */
  advance(now: number): void {
    if (!this.needsFrames) return;
    if (this.#phase === "playing") return this.#play(now);
    if (this.#phase !== "countdown" && this.#clock.advance(now) > 0) this.#isGliding = false;
    if (this.#beats === 0) return;
    this.#beatClock.stepMs = this.#isRecording ? this.#stepMs : BEAT_MS;
    const passed = this.#beatClock.advance(now);
    if (passed === 0) return;
    this.#beats = Math.max(0, this.#beats - passed);
    if (this.#beats > 0) this.#onChange({ type: "count" });
    else if (this.#phase === "countdown") this.#enter("playing");
    else this.#beginNextRound();
  }

  get #queues(): (TurnQueue | undefined)[] {
    return this.#runner.controllers.map((one) => one instanceof TurnQueue ? one : undefined);
  }

  get #isRecording(): boolean {
    return this.#recordedSteps !== undefined;
  }

  get #hasEnded(): boolean {
    const { status, steps } = this.match;
    return status !== "playing" || steps >= (this.#recordedSteps ?? Infinity);
  }

  get #stepMs(): number {
    const { people, game } = this;
    const areOut = people.length > 0 && people.every((seat) => game.snakes[seat].death);
    return SPEEDS[this.match.setup.speed].stepMs * 100 / game.pace / (areOut ? HURRY : this.rate);
  }

  /** Plays the steps that are due. One that a controller is not ready for is due again at once. */
  #play(now: number): void {
    const { match } = this;
    const before = match.steps;
    const events: GameEvent[] = [];
    let isHeld = false;
    this.#clock.stepMs = this.#stepMs;
    this.#clock.isWatched = this.people.every((seat) => this.game.snakes[seat].death);
    for (let due = this.#clock.advance(now); due > 0; due--) {
      const happened = this.#runner.step();
      if (happened === WAIT) {
        this.#clock.progress = 1;
        break;
      }
      events.push(...happened);
      isHeld = this.#holdFor(happened);
      if (isHeld || match.roundOver || this.#hasEnded) break;
    }
    if (match.steps === before) return;
    this.#isGliding = !isHeld;
    this.#onChange({ type: "steps", events });
    if (this.#hasEnded) this.#enter("over");
    else if (match.roundOver) this.#enter("between");
  }

  /** Puts off the next step if a person's head has moved elsewhere, or a lone snake's at its own speed. */
  #holdFor(events: readonly GameEvent[]): boolean {
    const isWatched = this.game.snakes.length === 1 && this.rate <= 1;
    const seats = events.flatMap((event) =>
      event.type === "reversed" || event.type === "jumped" ? [event.seat] : []
    )
      .filter((seat) => isWatched || this.#queues[seat]);
    // Turns that were meant for where the head was would be a trap where it is.
    for (const seat of seats) this.#queues[seat]?.clear();
    if (seats.length > 0) this.#clock.progress = Math.min(0, 1 - HOLD_MS / this.#clock.stepMs);
    return seats.length > 0;
  }

  #beginNextRound(): void {
    const { match } = this;
    const goesOn = this.#isRecording || match.setup.seats > 1 && !this.#waitsForNextRound;
    match.nextRound();
    for (const queue of this.#queues) queue?.clear();
    this.#clock.progress = 1;
    this.#isGliding = this.#waitsForNextRound = false;
    const waiting = match.roundOver ? "between" : "ready";
    this.#enter(this.#hasEnded ? "over" : waiting);
    if (goesOn) this.start();
  }

  #enter(phase: Phase): void {
    const interval = this.#isRecording ? INTERVAL_STEPS : INTERVAL_BEATS;
    this.#phase = phase;
    const beats: Partial<Record<Phase, number>> = { countdown: 3, between: interval };
    this.#beats = beats[phase] ?? 0;
    this.#beatClock = new StepClock(BEAT_MS);
    this.#beatClock.progress = 0;
    this.#clock.hold();
    this.#onChange({ type: "phase" });
  }
}
