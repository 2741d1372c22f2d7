import { type Level, levelIdentity } from "../level.ts";
import { classic } from "./classic.ts";
import type { Mode, Round } from "./mode.ts";

/** The lives that a run starts with. */
export const LIVES = 5;

/** The levels in a whole run. One that starts later has fewer, and is not ranked. */
export const CAMPAIGN_LENGTH = 32;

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
  maxLevels: CAMPAIGN_LENGTH,
  level: ({ levels }, rounds) => levels[levelsCleared(rounds)],
  isDecided: (game, level) => game.snakes[0].apples >= quotaOf(level),
  status({ levels }, rounds) {
    if (levelsCleared(rounds) === levels.length) return "won";
    return livesLeft(rounds) > 0 ? "playing" : "dead";
  },
  table({ levels }) {
    if (levels.length < CAMPAIGN_LENGTH) return undefined;
    const identity = levels.map((level) => `${levelIdentity(level)};${quotaOf(level)}`).join("|");
    return { identity, title: "campaign" };
  },
};
