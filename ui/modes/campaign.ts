import type { Match } from "../../model/match.ts";
import { CAMPAIGN_LENGTH, levelsCleared, livesLeft, quotaOf } from "../../model/modes/campaign.ts";
import { campaignStanding } from "../../model/standings/standings.ts";
import { count } from "../../model/text.ts";
import type { GameMode } from "../state/game.ts";
import { classic, CRASHES } from "./classic.ts";

/** The levels before the one that a run started from. */
function skipped({ setup }: Match): number {
  return CAMPAIGN_LENGTH - setup.levels.length;
}

function levelNumber(match: Match): number {
  return campaignStanding(match).number;
}

/** Level after level, on five lives. */
export const campaign: GameMode = {
  ...classic,
  name: "campaign",
  setup: (chosen) => ({ mode: "campaign", ...chosen }),
  label: (match) => `Level ${levelNumber(match)}`,
  goal: ({ level }) => `Eat ${count(quotaOf(level), "apple")}`,
  figures: ({ game, level, rounds, score }) => [
    { icon: "apple", label: "Apples", value: `${game.snakes[0].apples}/${quotaOf(level)}` },
    { icon: "heart", label: "Lives", value: livesLeft(rounds) },
    { icon: "star", label: "Score", value: score },
  ],
  outcome({ match }) {
    const { status, score, rounds, game: { snakes: [{ death }] } } = match;
    const points = count(score, "point"), lives = livesLeft(rounds), number = levelNumber(match);
    if (status === "won") return ["You beat the campaign!", `Every level cleared, with ${points}.`];
    if (!death) return [`Level ${number} cleared!`, `${points} so far.`];
    const crash = `You ${CRASHES[death.cause]}`;
    if (lives === 0) return ["Game over", `${crash} on level ${number}. ${points}.`];
    return [lives === 1 ? "Last life" : `${lives} lives left`, `${crash}.`];
  },
  scoreLine: (match) =>
    `${classic.scoreLine(match)} ${quotaOf(match.level) - match.game.snakes[0].apples} to go.`,
  levelsCleared: (match) => skipped(match) + levelsCleared(match.rounds),
};
