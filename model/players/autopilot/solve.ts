import { Match } from "../../matches/match.ts";
import type { Setup } from "../../matches/modes/mode.ts";
import { Runner } from "../../matches/runner.ts";
import { MAX_REPLAY_STEPS } from "../../replays/reader.ts";
import { piloted } from "../pilots/pilot.ts";
import { autopilotFor } from "./autopilot_for.ts";

/** How an autopilot's game ended. It is unfinished when it has got as long as a replay can be. */
export type Ending = "won" | "died" | "stalled" | "unfinished";

/** The laps of the board that a snake may make without eating before it counts as stalled, on a small board. */
const STALL_LAPS = 40;

/** Notices when a game has stopped getting anywhere. */
export class StallWatch {
  readonly #match: Match;
  #apples = 0;
  #fedAt = 0;

  /** Watches a match from its start. */
  constructor(match: Match) {
    this.#match = match;
  }

  /** Whether it has gone too long without an apple, or is too long to record. Ask at every step. */
  hasStalled(): boolean {
    const { steps, game: { room, snakes } } = this.#match;
    let apples = 0;
    for (const snake of snakes) apples += snake.apples;
    if (apples !== this.#apples) [this.#apples, this.#fedAt] = [apples, steps];
    return steps - this.#fedAt > Math.min(STALL_LAPS * (room + 50), room + 50_000) ||
      steps >= MAX_REPLAY_STEPS;
  }
}

/** Lets the autopilot play a match to its end. `onStep` hears of each step. */
export function solve(
  setup: Setup,
  onStep?: (match: Match) => void,
): { match: Match; ending: Ending } {
  const match = new Match(setup);
  const watch = new StallWatch(match);
  const runner = new Runner(match, [piloted(autopilotFor)]);
  match.assisted = true;
  while (!match.roundOver) {
    if (match.steps >= MAX_REPLAY_STEPS) return { match, ending: "unfinished" };
    if (watch.hasStalled()) return { match, ending: "stalled" };
    runner.step();
    onStep?.(match);
  }
  return { match, ending: match.status === "won" ? "won" : "died" };
}
