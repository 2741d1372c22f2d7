import type { GameEvent, GameManager } from "../../model/game_manager.ts";
import type { Match, Replay } from "../../model/match.ts";
import { Playback } from "../../model/playback.ts";
import { SPEEDS } from "../../model/rules.ts";
import { Show } from "./show.ts";
import { StepClock } from "./step_clock.ts";

/** The steps' worth of time for which the end of a round stays on show. */
const LINGER = 8;

/** A replay being watched, which can be paused, sped up and wound either way. */
export class ReplayShow extends Show {
  readonly replay: Replay;
  readonly #clock: StepClock;
  #playback: Playback;
  #isPlaying = true;
  #isGliding = false;
  #lingered = 0;

  constructor(replay: Replay) {
    super();
    this.replay = replay;
    this.#playback = new Playback(replay);
    this.#clock = new StepClock(SPEEDS[replay.setup.speed].stepMs);
  }

  get match(): Match {
    return this.#playback.match;
  }

  override get game(): GameManager {
    return this.match.game;
  }

  override get glide(): number {
    return this.#isGliding ? this.#clock.progress : 1;
  }

  override get isRunning(): boolean {
    return this.#isPlaying;
  }

  /** Plays at a multiple of the speed that the game had. */
  setRate(rate: number): void {
    this.#clock.stepMs = SPEEDS[this.replay.setup.speed].stepMs / rate;
  }

  /** Pauses or plays. At the end, it plays from the start. */
  toggle(): void {
    if (!this.#isPlaying && this.#playback.done) this.seek(0);
    this.#isPlaying = !this.#isPlaying;
    this.#clock.hold();
    this.emit();
  }

  /** Goes to the position after so many steps. */
  seek(steps: number): void {
    if (steps < this.match.steps) this.#playback = new Playback(this.replay);
    while (this.match.steps < steps && !this.#playback.done) this.#playback.step();
    this.#isGliding = false;
    this.emit();
  }

  /** Pauses, and goes some steps forwards or back. */
  nudge(steps: number): void {
    this.#isPlaying = false;
    this.seek(Math.max(0, this.match.steps + steps));
  }

  override advance(now: number): void {
    const events: GameEvent[] = [], due = this.#isPlaying ? this.#clock.advance(now) : 0;
    for (let step = 0; step < due; step++) {
      this.#isPlaying = !this.#playback.done;
      this.#isGliding = this.#isPlaying && !this.match.roundOver;
      this.#lingered = this.match.roundOver ? this.#lingered + 1 : 0;
      if (this.#lingered > LINGER) events.length = 0;
      if (this.#isGliding || this.#lingered > LINGER) events.push(...this.#playback.step());
    }
    if (due > 0) this.emit(events);
  }
}
