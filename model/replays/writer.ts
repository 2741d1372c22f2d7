import { formatLevel } from "../levels/text/writer.ts";
import type { LazyReplay, Turn } from "../matches/match.ts";
import { rulesVersionOf } from "../matches/modes/modes.ts";

/** The `format` field of a replay file. */
export const REPLAY_FORMAT = "snake-replay";

/** The version of its layout. */
export const REPLAY_VERSION = 1;

/** A replay as plain data, ready for `JSON.stringify`. docs/formats.md describes the fields. */
export function replayToJson(
  { setup, steps, turns, assisted, givenUp, pausedAt, forfeits, notes }: LazyReplay,
): Record<string, unknown> {
  return {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    rules: rulesVersionOf(setup),
    mode: setup.mode,
    speed: setup.speed,
    seed: setup.seed,
    ...setup.day ? { day: setup.day } : {},
    ...setup.ruleSet ? { ruleSet: setup.ruleSet } : {},
    ...setup.variant,
    ...setup.names ? { names: setup.names } : {},
    ...assisted ? { assisted } : {},
    ...givenUp ? { givenUp } : {},
    ...pausedAt ? { pausedAt } : {},
    ...setup.levelTwists ? { levelTwists: setup.levelTwists } : {},
    levels: setup.levels.map(formatLevel),
    steps,
    turns: turns.map(formatTurns),
    ...forfeits ? { forfeits } : {},
    ...notes?.length ? { notes } : {},
  };
}

/** A replay as the text of a replay file. */
export function formatReplay(replay: LazyReplay): string {
  return `${JSON.stringify(replayToJson(replay))}\n`;
}

/** Each turn is the number of straight steps before it, left out if 0, then its direction. */
function formatTurns(turns: Iterable<Turn>): string {
  const pieces: string[] = [];
  let text = "";
  let next = 0;
  for (const { step, direction } of turns) {
    pieces.push(step === next ? direction : `${step - next}${direction}`);
    next = step + 1;
    // Joining as it goes keeps a very long game's list short.
    if (pieces.length === 1000) text += pieces.splice(0).join("");
  }
  return text + pieces.join("");
}
