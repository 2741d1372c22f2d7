import { formatLevel } from "./level_writer.ts";
import type { Replay, Turn } from "./match.ts";
import { rulesVersionOf } from "./modes/modes.ts";

/** The `format` field of a replay file. */
export const REPLAY_FORMAT = "snake-replay";

/** The version of its layout. */
export const REPLAY_VERSION = 1;

/** A replay as plain data, ready for `JSON.stringify`. docs/formats.md describes the fields. */
export function replayToJson({ setup, steps, turns, assisted }: Replay): Record<string, unknown> {
  return {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    rules: rulesVersionOf(setup),
    mode: setup.mode,
    speed: setup.speed,
    seed: setup.seed,
    ...setup.day ? { day: setup.day } : {},
    ...assisted ? { assisted } : {},
    levels: setup.levels.map(formatLevel),
    steps,
    turns: turns.map(formatTurns),
  };
}

/** A replay as the text of a replay file. */
export function formatReplay(replay: Replay): string {
  return `${JSON.stringify(replayToJson(replay))}\n`;
}

/** Each turn is the number of straight steps before it, left out if 0, then its direction. */
function formatTurns(turns: readonly Turn[]): string {
  return turns.map(({ step, direction }, index) => {
    const straight = index === 0 ? step : step - turns[index - 1].step - 1;
    return `${straight || ""}${direction}`;
  }).join("");
}
