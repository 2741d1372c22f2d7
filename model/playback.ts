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
  readonly #replay: Replay;
  /** For each seat, the number of its turns already made. */
  readonly #made: number[];

  /** Starts before the first step. */
  constructor(replay: Replay) {
    this.#replay = replay;
    this.#made = replay.turns.map(() => 0);
    this.match = new Match(replay.setup);
    this.match.assisted = replay.assisted;
  }

  /** Whether every recorded step has been played, or the match is over. */
  get done(): boolean {
    return this.match.steps >= this.#replay.steps || this.match.status !== "playing";
  }

  /** Plays the next step, or sets up the next game if one has just ended. */
  step(): readonly GameEvent[] {
    const { match } = this;
    if (match.roundOver) {
      match.nextRound();
      return [];
    }
    return match.step(this.#replay.turns.map((turns, seat) => {
      const turn = turns[this.#made[seat]];
      if (turn?.step !== match.steps) return undefined;
      this.#made[seat]++;
      return turn.direction;
    }));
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
