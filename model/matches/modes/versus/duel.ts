import type { Mode } from "../mode.ts";
import { winnerOf } from "./rules_1.ts";
import { versusRules2 } from "./rules_2.ts";

/** One round of Versus between two snakes. */
export const duel: Mode = {
  ...versusRules2,
  seats: [2, 2],
  status(_, [round]) {
    if (!round) return "playing";
    return winnerOf(round) === undefined ? "dead" : "won";
  },
};
