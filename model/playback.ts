import { recorded, WAIT } from "./control/controller.ts";
import { Runner } from "./control/runner.ts";
import type { GameEvent } from "./game_manager.ts";
import { InputError } from "./input_error.ts";
import { Match, type Replay } from "./match.ts";
import { grouped } from "./text.ts";

/** The most cells that playing one replay may look at, which bounds its time. */
export const MAX_REPLAY_WORK = 15_000_000;

/** Plays a replay one step at a time. */
export class Playback {
  /** The match, as far as it has been played. */
  readonly match: Match;
  /** What steps it. Replacing a seat's controller takes the game over from here. */
  readonly runner: Runner;
  readonly #steps: number;

  /** Starts before the first step. */
  constructor({ setup, steps, turns, assisted }: Replay) {
    this.match = new Match(setup);
    this.match.assisted = assisted;
    this.runner = new Runner(this.match, turns.map(recorded));
    this.#steps = steps;
  }

  /** Whether every recorded step has been played, or the match is over. */
  get done(): boolean {
    return this.match.steps >= this.#steps || this.match.status !== "playing";
  }

  /** Plays the next step, or sets up the next game if one has just ended. */
  step(): readonly GameEvent[] {
    const events = this.runner.step();
    return events === WAIT ? [] : events;
  }
}

/** Plays a whole replay and returns the match. Refuses one that is too costly, or overruns its end. */
export function playReplay(replay: Replay, source = "replay"): Match {
  const playback = new Playback(replay), { match } = playback;
  while (!playback.done) {
    playback.step();
    if (match.work > MAX_REPLAY_WORK) {
      throw new InputError(
        `${source}: too much work to check. The limit is ${
          grouped(MAX_REPLAY_WORK)
        } cells searched.`,
      );
    }
  }
  if (match.steps < replay.steps) {
    throw new InputError(
      `${source}: the game ends at step ${match.steps}, but the replay claims ${replay.steps}.`,
    );
  }
  return match;
}
