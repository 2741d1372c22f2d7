import type { Cause } from "../../model/snake.ts";
import { count } from "../../model/text.ts";
import type { GameMode } from "../state/game.ts";

/** What a snake did, by what it hit. */
export const CRASHES: Readonly<Record<Cause, string>> = {
  edge: "hit the edge",
  wall: "hit a wall",
  self: "ran into yourself",
  snake: "ran into another snake",
  hunger: "starved",
};

/** One life on any level. The other modes are this with some fields replaced. */
export const classic: GameMode = {
  name: "classic",
  hasSpeedPicker: true,
  leavesTrace: true,
  setup: (chosen) => ({ mode: "classic", ...chosen }),
  label: ({ setup }) => setup.variant ? "Twists" : "Classic",
  figures: ({ score }, best) => [
    { icon: "star", label: "Score", value: score },
    ...best === undefined
      ? []
      : [{ icon: "crown", label: "Best", value: Math.max(best, score) } as const],
  ],
  outcome({ match: { score, apples, game: { snakes: [{ death }] } } }) {
    const tally = `${count(score, "point")} from ${count(apples, "apple")}.`;
    return death
      ? ["Game over", `You ${CRASHES[death.cause]}. ${tally}`]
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
  label: () => "Trying",
};
