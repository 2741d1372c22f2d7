import type { GameEvent, GameManager } from "../../model/game_manager.ts";
import type { Direction } from "../../model/geometry.ts";
import type { Match } from "../../model/match.ts";
import type { Pilot } from "../../model/pilots/pilot.ts";
import { SPEEDS } from "../../model/rules.ts";
import { Show } from "./show.ts";
import { StepClock } from "./step_clock.ts";
import { TurnQueue } from "./turn_queue.ts";

/** "between" follows a round that is not the last. */
export type Phase = "ready" | "countdown" | "playing" | "paused" | "between" | "over";

/** Gives a seat its pilot for one game. A seat with none is a person's. */
export type Crew = (game: GameManager, seat: number) => Pilot | undefined;

/** The length of each of the countdown's three beats. */
export const BEAT_MS = 500;

/** The beats for which the end of a round is shown. */
const INTERVAL_BEATS = 4;

/** How much faster a round runs once only computer players are left in it. */
const HURRY = 4;

/** A match being played live: who steers it, and when it moves. It has no clock of its own. */
export class Session extends Show {
  readonly match: Match;
  readonly #crew: Crew;
  readonly #clock: StepClock;
  #phase: Phase;
  #beats = 0;
  #beatClock = new StepClock(BEAT_MS);
  #queues: TurnQueue[] = [];
  #pilots: (Pilot | undefined)[] = [];
  #isGliding = false;
  #isHeld = false;

  /** A match that is already under way starts paused. */
  constructor(match: Match, crew: Crew = () => undefined) {
    super();
    match.nextRound();
    this.match = match;
    this.#crew = crew;
    this.#clock = new StepClock(SPEEDS[match.setup.speed].stepMs);
    this.#seat();
    this.#phase = match.roundOver ? "over" : match.steps > 0 ? "paused" : "ready";
  }

  get phase(): Phase {
    return this.#phase;
  }

  /** What the countdown shows. */
  get count(): number {
    return this.#beats;
  }

  /** Whether it is playing or counting down to it, and so takes turns and can be paused. */
  get isLive(): boolean {
    return this.#phase === "playing" || this.#phase === "countdown";
  }

  /** Whether the match has begun and not ended. */
  get isUnderWay(): boolean {
    return this.#phase !== "over" && (this.#phase !== "ready" || this.match.steps > 0);
  }

  /** The seats that people steer. */
  get people(): number[] {
    return this.#pilots.flatMap((pilot, seat) => pilot ? [] : [seat]);
  }

  /** Whether a round has ended well: with a person alive, or in a game with none, anyone. */
  get isTriumph(): boolean {
    const { people, match } = this, { snakes, status } = match.game;
    return match.roundOver && status !== "dead" &&
      (people.length === 0 || people.some((seat) => !snakes[seat].death));
  }

  override get game(): GameManager {
    return this.match.game;
  }

  override get glide(): number {
    return this.#isGliding ? this.#clock.progress : 1;
  }

  override get isRunning(): boolean {
    if (this.#phase === "over") return this.#isGliding;
    return this.#phase !== "ready" && this.#phase !== "paused";
  }

  override gaze(seat: number): Direction | undefined {
    return this.#queues[seat].latest;
  }

  /** Asks for a turn. It starts a game that is ready, and means nothing in a paused one. */
  steer(direction: Direction, seat = 0): void {
    if (this.#phase === "ready") this.start();
    if (!this.isLive) return;
    this.#queues[seat].push(direction, this.game.snakes[seat].heading);
    this.emit();
  }

  /** Starts a game that is ready, or resumes a paused one. Only a lone, fresh start is immediate. */
  start(): void {
    if (this.#phase === "ready" && this.match.setup.seats === 1) this.#enter("playing");
    else if (this.#phase === "ready" || this.#phase === "paused") this.#enter("countdown", 3);
  }

  /** Pauses. Between rounds, it makes the next one wait for a key. */
  pause(): void {
    if (this.isLive) this.#enter("paused");
    this.#isHeld = this.#phase === "between";
  }

  /** Ends the session, though its match could go on. */
  abandon(): void {
    this.#isGliding = false;
    this.#enter("over");
  }

  override advance(now: number): void {
    if (this.#phase === "playing") return this.#play(now);
    if (this.match.roundOver && this.#clock.advance(now) > 0) this.#isGliding = false;
    if (this.#beats === 0 || this.#beatClock.advance(now) === 0) return;
    if (--this.#beats > 0) return this.emit();
    if (this.#phase === "countdown") return this.#enter("playing");
    this.match.nextRound();
    this.#seat();
    this.#enter(this.match.roundOver ? this.#ending() : "ready");
    if (this.match.setup.seats > 1 && !this.#isHeld) this.start();
    this.#isHeld = false;
  }

  /** The milliseconds that a step takes now. */
  protected stepMs(): number {
    const { people, game } = this, { stepMs } = SPEEDS[this.match.setup.speed];
    const areOut = people.length > 0 && people.every((seat) => game.snakes[seat].death);
    return areOut ? stepMs / HURRY : stepMs;
  }

  /** Whether its pilots are ready. Steps that fall due while they are not are dropped. */
  protected canStep(): boolean {
    return true;
  }

  /** Gives a seat to a person for the rest of the game. */
  protected dismissPilot(seat: number): void {
    this.#pilots[seat] = undefined;
  }

  #play(now: number): void {
    const { match, game } = this, events: GameEvent[] = [];
    this.#clock.stepMs = this.stepMs();
    let due = this.#clock.advance(now);
    if (due === 0 || !this.canStep()) return;
    do {
      events.push(...match.step(this.#pilots.map((pilot, seat) => {
        return game.snakes[seat].death ? undefined : pilot?.next() ?? this.#queues[seat].shift();
      })));
    } while (--due > 0 && !match.roundOver && this.canStep());
    this.#isGliding = true;
    if (match.roundOver) this.#enter(this.#ending(), undefined, events);
    else this.emit(events);
  }

  #ending(): Phase {
    return this.match.status === "playing" ? "between" : "over";
  }

  #enter(
    phase: Phase,
    beats = phase === "between" ? INTERVAL_BEATS : 0,
    events?: GameEvent[],
  ): void {
    this.#phase = phase;
    this.#beats = beats;
    this.#beatClock = new StepClock(BEAT_MS);
    this.#beatClock.progress = 0;
    this.#clock.hold();
    this.emit(events);
  }

  #seat(): void {
    const { game } = this;
    this.#pilots = game.snakes.map((_, seat) => this.#crew(game, seat));
    this.#queues = game.snakes.map(() => new TurnQueue());
    this.#clock.progress = 1;
    this.#isGliding = false;
  }
}
