import { InputError } from "../base/input_error.ts";
import { grouped } from "../base/text.ts";
import type { GameEvent } from "../game/events.ts";
import { recorded, WAIT } from "../matches/controller.ts";
import { type LazyReplay, Match } from "../matches/match.ts";
import type { Setup } from "../matches/modes/mode.ts";
import { Runner } from "../matches/runner.ts";

/** The most `work` that playing one replay may take: some ten seconds' worth. */
export const MAX_REPLAY_WORK = 120_000_000;
/** A check reports back after this many steps, or this much work. */
const SLICE_STEPS = 1000;
const SLICE_WORK = 50_000;

/** The limit for a game that is under way, in which each seat may do as much as a lone snake. */
export function workLimitOf({ seats }: Setup): number {
  return MAX_REPLAY_WORK * seats;
}

/** Plays a replay one step at a time. */
export class Playback {
  /** The match, as far as it has been played. */
  readonly match: Match;
  /** What steps it. Replacing a seat's controller takes the game over from here. */
  readonly runner: Runner;
  readonly #steps: number;

  /** Starts before the first step. */
  constructor(
    { setup, steps, turns, assisted, givenUp = false, pausedAt, forfeits = [] }: LazyReplay,
  ) {
    this.match = new Match(setup);
    this.match.assisted = assisted;
    this.match.givenUp = givenUp;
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
export function playReplay(
  replay: LazyReplay,
  source = "replay",
  limit: number = MAX_REPLAY_WORK,
): Match {
  const playback = new Playback(replay);
  for (const _ of checkPlayback(playback, replay, source, limit));
  return playback.match;
}

/** Plays a playback to its end as `playReplay` does, and yields now and then on the way. */
export function* checkPlayback(
  playback: Playback,
  { steps }: LazyReplay,
  source: string,
  limit: number = MAX_REPLAY_WORK,
  afterStep?: () => void,
): Generator<void> {
  const { match } = playback;
  let reportedWork = 0;
  while (!playback.done) {
    playback.step();
    afterStep?.();
    const { work } = match;
    if (work > limit) {
      throw new InputError(
        `${source}: too much work to check. With its board, snakes and pieces, the limit comes at step ${
          grouped(match.steps)
        }.`,
      );
    }
    if (match.steps % SLICE_STEPS > 0 && work < reportedWork + SLICE_WORK) continue;
    reportedWork = work;
    yield;
  }
  if (match.steps < steps) {
    throw new InputError(
      `${source}: the game ends at step ${match.steps}, but the replay claims ${steps}.`,
    );
  }
}
