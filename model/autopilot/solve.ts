import { Match } from "../match.ts";
import type { Setup } from "../modes/mode.ts";
import { MAX_REPLAY_STEPS } from "../replay_reader.ts";
import { autopilotFor } from "./autopilot.ts";

/** How an autopilot's game ended. */
export type Ending = "won" | "died" | "stalled";

/** The laps of the board that a snake may make without eating before it counts as stalled. */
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
    const { steps, game: { room, snakes: [{ apples }] } } = this.#match;
    if (apples !== this.#apples) [this.#apples, this.#fedAt] = [apples, steps];
    return steps - this.#fedAt > STALL_LAPS * (room + 50) || steps >= MAX_REPLAY_STEPS;
  }
}

/** Lets the autopilot play a match to its end. `onApple` hears of each apple eaten. */
export function solve(
  setup: Setup,
  onApple?: (match: Match) => void,
): { match: Match; ending: Ending } {
  const match = new Match(setup), pilot = autopilotFor(match.game), watch = new StallWatch(match);
  match.assisted = true;
  while (!match.roundOver) {
    if (watch.hasStalled()) return { match, ending: "stalled" };
    if (match.step([pilot.next()])[0]?.type === "ate") onApple?.(match);
  }
  return { match, ending: match.status === "won" ? "won" : "died" };
}
