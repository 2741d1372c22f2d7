import { classicGoals } from "../../levels/medals.ts";
import { count } from "../../model/base/text.ts";
import type { Cause, Death } from "../../model/game/snake.ts";
import type { Match } from "../../model/matches/match.ts";
import { isRankable } from "../../model/scores/table_id.ts";
import { LOOKS } from "../draw/looks/looks.ts";
import { isOnAutopilot } from "../play/seated_match.ts";
import type { Figure, GameMode } from "./mode.ts";

/** What a snake did, by what it hit. */
const CRASHES: Readonly<Record<Exclude<Cause, "piece">, string>> = {
  edge: "hit the edge",
  wall: "hit a wall",
  self: "ran into yourself",
  snake: "ran into another snake",
  hunger: "starved",
  forfeit: "forfeited",
  left: "left",
};

/** What a snake died of, in words that follow "you". */
export function describeDeath({ cause, piece }: Death): string {
  if (cause !== "piece") return CRASHES[cause];
  return LOOKS.map(({ deaths }) => deaths?.[piece!]).find(Boolean) ?? `ran into a ${piece}`;
}

/** The time that a match has been played for, in minutes and seconds. */
export function timeFigure({ milliseconds }: Match): Figure {
  const seconds = Math.floor(milliseconds / 1000);
  const value = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return { icon: "clock", label: "Time", value };
}

/** One life on any level. The other modes are this with some fields replaced. */
export const classic: GameMode = {
  name: "classic",
  hasSpeedPicker: true,
  leavesTrace: true,
  setup: (chosen) => ({ mode: "classic", ...chosen }),
  label: ({ setup }) => setup.variant ? "Twists" : "Classic",
  goals: ({ level, setup }) =>
    setup.ruleSet || setup.mode !== "classic" ? undefined : classicGoals(level, setup.variant),
  whyUnranked(game) {
    const { match, ghost } = game;
    if (isOnAutopilot(game) || match.setup.seats > 1) return undefined;
    if (match.assisted) {
      return ghost ? "Not ranked: another day's game." : "Not ranked: you took over.";
    }
    return isRankable(match.setup) ? undefined : "Not ranked.";
  },
  figures: (match, best) => [
    { icon: "apple", label: "Apples", value: match.apples },
    timeFigure(match),
    { icon: "star", label: "Score", value: match.score },
    ...best === undefined
      ? []
      : [{ icon: "crown", label: "Best", value: Math.max(best?.score ?? 0, match.score) } as const],
  ],
  outcome({ match: { score, apples, game: { snakes: [{ death }] } } }) {
    const tally = `${count(score, "point")} from ${count(apples, "apple")}.`;
    return death
      ? ["Game over", `You ${describeDeath(death)}. ${tally}`]
      : ["You filled the board!", tally];
  },
  scoreLine: ({ score }) => `Score ${score}.`,
};

/** A game on the level being edited. */
export const trial: GameMode = {
  ...classic,
  name: "trial",
  hasSpeedPicker: false,
  leavesTrace: false,
  goals: undefined,
  whyUnranked: () => undefined,
  label: () => "Trying",
};
