import { campaignFrom, worldAt } from "../../levels/worlds.ts";
import { count } from "../../model/base/text.ts";
import type { Match } from "../../model/matches/match.ts";
import {
  CAMPAIGN_LENGTH,
  levelsCleared,
  quotaOf,
} from "../../model/matches/modes/campaign/rules_1.ts";
import { WORLD_LENGTH } from "../../model/matches/modes/campaign/rules_3.ts";
import { campaignStanding } from "../../model/matches/standings.ts";
import { classic, describeDeath, timeFigure } from "./classic.ts";
import type { GameMode } from "./mode.ts";

/** The levels before the one that a run started from. */
function skipped({ setup }: Match): number {
  return CAMPAIGN_LENGTH - setup.levels.length;
}

/** The world that a run is in, unless it was begun before there were worlds. */
function worldOfRun(match: Match): { title: string; isFinale: boolean } | undefined {
  const { number } = campaignStanding(match);
  return match.setup.levelTwists &&
    { title: worldAt(number - 1).title, isFinale: number % WORLD_LENGTH === 0 };
}

/** Level after level, through four worlds. The number of levels chosen says where a run begins. */
export const campaign: GameMode = {
  ...classic,
  name: "campaign",
  setup: ({ levels, speed, seed, seats }) => ({
    mode: "campaign",
    speed,
    seed,
    seats,
    ...campaignFrom(CAMPAIGN_LENGTH - levels.length),
  }),
  label: (match) => `Level ${campaignStanding(match).number}`,
  goal: ({ level }) => `Eat ${count(quotaOf(level), "apple")}`,
  advice(match) {
    const world = worldOfRun(match);
    if (world?.isFinale) return `The finale of the ${world.title}`;
    return match.level.portals ? "In at one portal, out of the one like it." : world?.title;
  },
  goals: undefined,
  whyUnranked: (game) =>
    classic.whyUnranked(game) ??
      (skipped(game.match) > 0
        ? `Not ranked: begun on level ${skipped(game.match) + 1}.`
        : undefined),
  figures: (match) => [
    {
      icon: "apple",
      label: "Apples",
      value: `${match.game.snakes[0].apples}/${quotaOf(match.level)}`,
    },
    { icon: "heart", label: "Lives", value: campaignStanding(match).lives },
    timeFigure(match),
    { icon: "star", label: "Score", value: match.score },
  ],
  outcome({ match }) {
    const { status, score, game: { snakes: [{ death }] } } = match;
    const world = worldOfRun(match);
    const points = count(score, "point");
    const { number, lives } = campaignStanding(match);
    if (status === "won") return ["You beat the campaign!", `Every level cleared, with ${points}.`];
    if (!death && world?.isFinale) {
      return [`${world.title} cleared!`, `You earn a life. ${points} so far.`];
    }
    if (!death) return [`Level ${number} cleared!`, `${points} so far.`];
    const crash = `You ${describeDeath(death)}`;
    if (lives === 0) return ["Game over", `${crash} on level ${number}. ${points}.`];
    return [lives === 1 ? "Last life" : `${lives} lives left`, `${crash}.`];
  },
  isFeat: (match) => !match.game.snakes[0].death && !!worldOfRun(match)?.isFinale,
  scoreLine: (match) =>
    `${classic.scoreLine(match)} ${quotaOf(match.level) - match.game.snakes[0].apples} to go.`,
  // A run that began as someone else's replay must not open the levels that they have reached.
  levelsCleared: (match, reached) =>
    match.assisted || skipped(match) > reached ? 0 : skipped(match) + levelsCleared(match.rounds),
};
