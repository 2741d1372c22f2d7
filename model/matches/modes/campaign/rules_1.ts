import { type Level, levelIdentity } from "../../../levels/level.ts";
import { classic } from "../classic.ts";
import type { Mode, Round } from "../mode.ts";

/** The lives that a run starts with. */
const LIVES = 5;

/** The levels in the campaign that the game offers. No stored game depends on it. */
export const CAMPAIGN_LENGTH = 32;

/** The levels in a whole run under rules 1. One that starts later has fewer, and is not ranked. */
const WHOLE_RUN = 32;

const DEFAULT_QUOTA = 10;

/** The apples that clear a level. */
export function quotaOf(level: Level): number {
  return level.quota ?? DEFAULT_QUOTA;
}

/** The levels cleared in some rounds. */
export function levelsCleared(rounds: readonly Round[]): number {
  return rounds.filter((round) => round.survivors.length > 0).length;
}

/** The lives left after some rounds. */
export function livesLeft(rounds: readonly Round[]): number {
  return LIVES - (rounds.length - levelsCleared(rounds));
}

/** Level after level: a quota of apples leads on, and a death costs a life. */
export const campaign: Mode = {
  ...classic,
  maxLevels: WHOLE_RUN,
  level: ({ levels }, rounds) => levels[levelsCleared(rounds)],
  lives: (_, rounds) => livesLeft(rounds),
  isDecided: (game, level) => game.snakes[0].apples >= quotaOf(level),
  status({ levels }, rounds) {
    if (levelsCleared(rounds) === levels.length) return "won";
    return livesLeft(rounds) > 0 ? "playing" : "dead";
  },
  table({ levels }) {
    if (levels.length < WHOLE_RUN) return undefined;
    const identity = levels.map((level) => `${levelIdentity(level)};${quotaOf(level)}`).join("|");
    return { identity, title: "campaign" };
  },
};
