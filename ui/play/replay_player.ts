import type { Replay } from "../../model/matches/match.ts";
import { Playback } from "../../model/replays/playback.ts";
import { type Change, Session } from "./session.ts";

/** A session on a replay, which can be wound either way. */
export class ReplayPlayer {
  readonly replay: Replay;
  readonly #onChange: (change: Change) => void;
  #playback: Playback;
  #session: Session;

  /** Starts before the first step, not yet playing. */
  constructor(replay: Replay, onChange: (change: Change) => void) {
    this.replay = replay;
    this.#onChange = onChange;
    this.#playback = new Playback(replay);
    this.#session = new Session(this.#playback.runner, onChange, replay.steps);
  }

  /** Each seek makes a new one. */
  get session(): Session {
    return this.#session;
  }

  get isPlaying(): boolean {
    return this.#session.isLive || this.#session.phase === "between";
  }

  /** Pauses or plays. At the end, it plays from the start. */
  toggle(): void {
    if (this.isPlaying) return this.#session.pause();
    if (this.#playback.done) this.seek(0);
    this.#session.start();
  }

  /** Goes to the position after so many steps. */
  seek(steps: number): void {
    const { isPlaying, session: { rate } } = this;
    if (steps < this.#playback.match.steps) this.#playback = new Playback(this.replay);
    const playback = this.#playback;
    while (playback.match.steps < steps && !playback.done) playback.step();
    this.#session = new Session(playback.runner, this.#onChange, this.replay.steps);
    this.#session.rate = rate;
    if (isPlaying) this.#session.start();
    this.#onChange({ type: "steps", events: [] });
  }

  /** Pauses, and goes some steps forwards or back. */
  nudge(steps: number): void {
    this.#session.pause();
    this.seek(Math.max(0, this.#playback.match.steps + steps));
  }
}
