import { MAX_BATTLESNAKES } from "../battlesnake/rule_sets.ts";
import { MAX_SEATS } from "../level.ts";
import { duel } from "./duel.ts";
import type { Mode } from "./mode.ts";
import { versusRules2 } from "./versus_rules_2.ts";

/** Versus under rules 4: a seat can forfeit, and under Battlesnake's rules there can be eight. */
export const versusRules4: Mode = { ...versusRules2, seats: [2, MAX_BATTLESNAKES] };

/** One round of that. */
export const duelRules4: Mode = { ...versusRules4, status: duel.status };

/** The most snakes under a rule set, or with none, under Snake's own rules. */
export function seatsUnder(ruleSet: string | undefined): number {
  return ruleSet ? MAX_BATTLESNAKES : MAX_SEATS;
}
