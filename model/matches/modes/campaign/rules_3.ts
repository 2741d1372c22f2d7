import { twistsNamed } from "../../../rules/twists/twists.ts";
import type { Mode, Round, Setup } from "../mode.ts";
import { campaign, levelsCleared, livesLeft } from "./rules_1.ts";

/** The levels in a world. The last is its finale. */
export const WORLD_LENGTH = 8;

/** A run always ends with the last world's finale, so worlds are counted back from there. */
function lives({ levels }: Setup, rounds: readonly Round[]): number {
  const worldsLeft = (cleared: number): number =>
    Math.ceil((levels.length - cleared) / WORLD_LENGTH);
  return livesLeft(rounds) + worldsLeft(0) - worldsLeft(levelsCleared(rounds));
}

/** The campaign under rules 3: each level has its own twists, and a world cleared earns a life. */
export const campaignRules3: Mode = {
  ...campaign,
  lives,
  twists: ({ levelTwists }, rounds) => levelTwists?.[levelsCleared(rounds)] ?? [],
  status(setup, rounds) {
    if (levelsCleared(rounds) === setup.levels.length) return "won";
    return lives(setup, rounds) > 0 ? "playing" : "dead";
  },
  table(setup) {
    const table = campaign.table(setup);
    const { levelTwists = [] } = setup;
    if (!table || twistsNamed(levelTwists.flat()).some((one) => one.isUnranked)) return undefined;
    return {
      identity: `${table.identity}|${JSON.stringify(levelTwists)}`,
      title: "campaign · four worlds",
    };
  },
};
