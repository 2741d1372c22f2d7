import type { RuleSet } from "../rule_set.ts";
import { peaceful } from "../twists/peaceful.ts";
import type { Twist } from "../twists/twist.ts";
import { eliminateCrashed, holdBackCrashed } from "./crashes.ts";
import { stagesWith, stock } from "./stages.ts";
import { placeSnakes } from "./start.ts";

/** The most snakes that a level can seat. */
export const MAX_SEATS = 6;

/** Snake's own rules. */
export const SNAKE: RuleSet = {
  name: "snake",
  family: "snake",
  maxSeats: MAX_SEATS,
  kinds: [],
  reversing: "ignored",
  kills: true,
  stacksTail: false,
  rules: (base) => base,
  layoutOf: (level) => level,
  validate: () => undefined,
  start(position, level, { seats, shift, twists }) {
    placeSnakes(position, level, seats, shift);
    stock(position, twists, this);
  },
  stages(twists) {
    return stagesWith(eliminateCrashed, twists, this);
  },
};

/** The same, but a snake that would crash stays where it is. */
const PEACEFUL: RuleSet = {
  ...SNAKE,
  name: "peaceful",
  kills: false,
  // A snake that waits keeps its tail where it is, so no other may count on that cell.
  rules: (base) => ({ ...base, tailIsFree: false, starvesAfter: undefined }),
  stages(twists) {
    return stagesWith(holdBackCrashed, twists, this);
  },
};

/** Which of the two some twists are played under. */
export function ruleSetWith(twists: readonly Twist[]): RuleSet {
  return twists.includes(peaceful) ? PEACEFUL : SNAKE;
}
