// Battlesnake's rules and their variants. docs/battlesnake.md describes them.
import type { Layout } from "../../game/board.ts";
import type { Position, Stage } from "../../game/position.ts";
import { CLASSIC_RULES, type Rules, type Speed } from "../../game/rules.ts";
import type { SnakeView } from "../../game/snake.ts";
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
} from "./turn.ts";

/** The most snakes in a game. */
export const MAX_BATTLESNAKES = 8;

/** One variant. */
export interface RuleSet {
  /** What Battlesnake's API calls it. */
  readonly variant: string;
  /** The stages of a turn, up to what chance adds. */
  readonly stages: readonly Stage[];
  /** The stages that add food and hazards. */
  readonly chances: readonly Stage[];
  /** Whether the edges wrap. */
  readonly wrap?: boolean;
}

const TURN = [aim, dropTails, feedOrHurt, eliminateSpent, eliminateCollided, advance];

/** Each variant, by what replays and the command line call it. */
export const RULE_SETS: Readonly<Record<string, RuleSet>> = {
  battlesnake: { variant: "standard", stages: TURN, chances: [spawnFood] },
  "battlesnake-wrapped": { variant: "wrapped", stages: TURN, chances: [spawnFood], wrap: true },
  "battlesnake-constrictor": {
    variant: "constrictor",
    stages: [...TURN, constrict],
    chances: [spawnFood],
  },
  "battlesnake-royale": { variant: "royale", stages: TURN, chances: [spawnFood, shrink] },
};

/** A variant as the rules that pilots and painters read. */
export function battlesnakeRules(name: string, speed: Speed): Rules {
  if (!Object.hasOwn(RULE_SETS, name)) {
    throw new RangeError(
      `There is no rule set "${name}". They are ${Object.keys(RULE_SETS).join(", ")}.`,
    );
  }
  const alwaysGrows = RULE_SETS[name].stages.includes(constrict);
  return {
    ...CLASSIC_RULES,
    growth: 1,
    applesExpire: false,
    longerWins: true,
    starvesAfter: FULL_HEALTH,
    speed,
    foreign: { name, hazardDamage: 14, alwaysGrows },
  };
}

/** A level as a variant plays it: no more than its size. */
export function boardUnder(
  name: string,
  { width, height }: Pick<Layout, "width" | "height">,
): Layout {
  return { width, height, walls: [], wrap: RULE_SETS[name].wrap ?? false };
}

/** Puts a variant's snakes and food on an empty board. */
export function beginBattle(position: Position, seats: number): void {
  layOut(position, seats);
  if (position.rules.foreign!.alwaysGrows) constrict(position);
}

/** A snake's health: the steps that it has left to eat in, and at most 100. */
export function healthOf(
  { rules: { starvesAfter = Infinity }, tick }: { rules: Rules; tick: number },
  { fedAt, death }: SnakeView,
): number {
  return Math.max(0, Math.min(FULL_HEALTH, fedAt + starvesAfter - (death?.tick ?? tick)));
}

/** The length that decides a meeting of heads. Battlesnake counts a stacked tail. */
export function lengthOf({ rules }: { rules: Rules }, { length, owed }: SnakeView): number {
  return rules.foreign ? length + owed : length;
}
