import { hungryVersus } from "./hungry_versus.ts";
import type { Mode } from "./mode.ts";
import { winnerOf } from "./versus.ts";

/** One round of Versus between two snakes. */
export const duel: Mode = {
  ...hungryVersus,
  seats: [2, 2],
  status: (_, [round]) => !round ? "playing" : winnerOf(round) === undefined ? "dead" : "won",
};
