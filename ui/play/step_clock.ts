/** A step that is later than this was held up by a stall, and the lost time is not made up. */
const MAX_LATE_MS = 40;

/** A game that is only watched makes up this much, so that slow frames don't slow it down. */
const MAX_MADE_UP_MS = 500;

/** The first frame counts as this long, so that it already shows movement. */
const FIRST_FRAME_MS = 16;

/** How long the game holds still after a head has turned up somewhere else, so that it can be found. */
export const HOLD_MS = 650;

/** Turns frame times into steps. What a frame leaves over is carried on, so it does not drift. */
export class StepClock {
  stepMs: number;
  /** The share of the current step that has passed. At first a step is due. Below 0, the next is put off. */
  progress = 1;
  /** Whether no one is steering, so that several steps in one frame do no harm. */
  isWatched = false;
  #last: number | undefined;

  constructor(stepMs: number) {
    this.stepMs = stepMs;
  }

  /** Stops counting time until the next call of `advance`. */
  hold(): void {
    this.#last = undefined;
  }

  /** The number of steps that have fallen due by `now`, in milliseconds. */
  advance(now: number): number {
    const elapsed = this.#last === undefined ? FIRST_FRAME_MS : now - this.#last;
    this.progress += Math.min(elapsed, this.isWatched ? MAX_MADE_UP_MS : Infinity) / this.stepMs;
    this.#last = now;
    if (!this.isWatched && (this.progress - 1) * this.stepMs > MAX_LATE_MS) this.progress = 1;
    const steps = Math.max(0, Math.floor(this.progress));
    this.progress -= steps;
    return steps;
  }
}
