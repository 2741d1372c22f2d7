import { PUZZLE_RULES } from "../../rules/puzzle/rule_set.ts";
import { classic } from "./classic.ts";
import type { Mode } from "./mode.ts";

/** A level with an exit, one move at a time. It has stars, and no high scores. */
export const puzzle: Mode = {
  ...classic,
  rules: ({ speed }) => ({ ...PUZZLE_RULES, speed }),
  table: () => undefined,
};
