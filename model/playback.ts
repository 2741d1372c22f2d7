import { recorded, WAIT } from "./control/controller.ts";
import { Runner } from "./control/runner.ts";
import type { GameEvent } from "./game_manager.ts";
import { InputError } from "./input_error.ts";
import { type LazyReplay, Match } from "./match.ts";
import { grouped } from "./text.ts";

/** The most cells that playing one replay may look at, which bounds its time. */
export const MAX_REPLAY_WORK = 15_000_000;

/** The most effort that its steps may take besides. */
const MAX_REPLAY_EFFORT = 80_000_000;

/** Laying out a board counts for so much less than searching its cells. */
const LAYOUT_DISCOUNT = 8;

/** A check reports back after this many steps, or this much work. */
const SLICE_STEPS = 1000, SLICE_WORK = 50_000;

/** Plays a replay one step at a time. */
export class Playback {
  /** The match, as far as it has been played. */
  readonly match: Match;
  /** What steps it. Replacing a seat's controller takes the game over from here. */
  readonly runner: Runner;
  readonly #steps: number;

  /** Starts before the first step. */
  constructor({ setup, steps, turns, assisted, pausedAt, forfeits = [] }: LazyReplay) {
    this.match = new Match(setup);
    this.match.assisted = assisted;
    this.match.pausedAt = pausedAt;
    for (const { seat, reason, step } of forfeits) this.match.forfeit(seat, reason, step);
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
export function playReplay(replay: LazyReplay, source = "replay"): Match {
  const playback = new Playback(replay);
  for (const _ of checkPlayback(playback, replay, source));
  return playback.match;
}

/** Plays a playback to its end as `playReplay` does, and yields now and then on the way. */
export function* checkPlayback(
  playback: Playback,
  { steps }: LazyReplay,
  source: string,
): Generator<void> {
  const { match } = playback;
  let game = match.game, laidOut = game.board.size, reportedWork = 0;
  while (!playback.done) {
    playback.step();
    if (match.game !== game) laidOut += (game = match.game).board.size;
    const work = match.work - laidOut + laidOut / LAYOUT_DISCOUNT;
    if (work > MAX_REPLAY_WORK) {
      const limit = grouped(MAX_REPLAY_WORK);
      throw new InputError(
        `${source}: too much work to check. The limit is ${limit} cells searched.`,
      );
    }
    if (match.effort > MAX_REPLAY_EFFORT) {
      throw new InputError(
        `${source}: too much work to check. With its snakes, apples and twists, the limit comes at step ${
          grouped(match.steps)
        }.`,
      );
    }
    if (match.steps % SLICE_STEPS > 0 && work + match.effort < reportedWork + SLICE_WORK) continue;
    reportedWork = work + match.effort;
    yield;
  }
  if (match.steps < steps) {
    throw new InputError(
      `${source}: the game ends at step ${match.steps}, but the replay claims ${steps}.`,
    );
  }
}
