import { PUZZLE } from "../../rules/puzzle/rule_set.ts";
import { classic } from "./classic.ts";
import type { Mode } from "./mode.ts";

/** A level with an exit, one move at a time. It has stars, and no high scores. */
export const puzzle: Mode = {
  ...classic,
  seats: [1, PUZZLE.maxSeats],
  ruleSet: PUZZLE,
  rules: (setup) => PUZZLE.rules(classic.rules(setup)),
  table: () => undefined,
};
