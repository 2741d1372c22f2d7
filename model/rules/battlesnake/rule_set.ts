// Battlesnake's rules and their variants. docs/battlesnake.md describes them.
import type { Stage } from "../../game/position.ts";
import { CLASSIC_RULES, type Rules } from "../../game/rules.ts";
import type { SnakeView } from "../../game/snake.ts";
import type { RuleSet } from "../rule_set.ts";
import { aim } from "../snake/moves.ts";
import { layOut, shrink, spawnFood } from "./chance.ts";
import {
  advance,
  constrict,
  dropTails,
  eliminateCollided,
  eliminateSpent,
  feedOrHurt,
  FULL_HEALTH,
  HAZARD,
  HAZARD_DAMAGE,
  winIfFull,
} from "./turn.ts";

/** The most snakes in a game. */
export const MAX_BATTLESNAKES = 8;

/** One of Battlesnake's variants. */
export interface BattlesnakeRuleSet extends RuleSet {
  /** What Battlesnake's API calls it. */
  readonly variant: string;
  /** Whether the edges wrap. */
  readonly wrap: boolean;
  /** The stages of a turn, up to what chance adds. */
  readonly turn: readonly Stage[];
}

const STANDARD: BattlesnakeRuleSet = {
  name: "battlesnake",
  variant: "standard",
  family: "battlesnake",
  maxSeats: MAX_BATTLESNAKES,
  kinds: [],
  reversing: "judged",
  kills: true,
  stacksTail: true,
  health: { hazardDamage: HAZARD_DAMAGE, alwaysGrows: false },
  wrap: false,
  turn: [aim, dropTails, feedOrHurt, eliminateSpent, eliminateCollided, advance],
  rules: ({ speed }) => ({
    ...CLASSIC_RULES,
    growth: 1,
    applesExpire: false,
    longerWins: true,
    starvesAfter: FULL_HEALTH,
    speed,
  }),
  layoutOf({ width, height }) {
    return { width, height, walls: [], wrap: this.wrap };
  },
  validate: ({ hasVariant }) =>
    hasVariant ? "Battlesnake's rules take no twists or options" : undefined,
  start: (position, _level, { seats }) => layOut(position, seats),
  stages() {
    return [...this.turn, winIfFull, spawnFood];
  },
};

const WRAPPED: BattlesnakeRuleSet = {
  ...STANDARD,
  name: "battlesnake-wrapped",
  variant: "wrapped",
  wrap: true,
};

const CONSTRICTOR: BattlesnakeRuleSet = {
  ...STANDARD,
  name: "battlesnake-constrictor",
  variant: "constrictor",
  health: { hazardDamage: HAZARD_DAMAGE, alwaysGrows: true },
  turn: [...STANDARD.turn, constrict],
  start(position, _level, { seats }) {
    layOut(position, seats);
    constrict(position);
  },
};

const ROYALE: BattlesnakeRuleSet = {
  ...STANDARD,
  name: "battlesnake-royale",
  variant: "royale",
  kinds: [HAZARD],
  stages: () => [...STANDARD.stages([]), shrink],
};

/** Each of Battlesnake's variants, by what replays and the command line call it. */
export const RULE_SETS: Readonly<Record<string, BattlesnakeRuleSet>> = Object.fromEntries(
  [STANDARD, WRAPPED, CONSTRICTOR, ROYALE].map((ruleSet) => [ruleSet.name, ruleSet]),
);

/** A snake's health: the steps that it has left to eat in, and at most 100. */
export function healthOf(
  { rules: { starvesAfter = Infinity }, tick }: { rules: Rules; tick: number },
  { fedAt, death }: SnakeView,
): number {
  return Math.max(0, Math.min(FULL_HEALTH, fedAt + starvesAfter - (death?.tick ?? tick)));
}
