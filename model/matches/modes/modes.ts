import { RULES_VERSION } from "../../game/rules.ts";
import { measuredStarts } from "../../rules/puzzle/snakes.ts";
import { currentRulesOfTwists, firstRulesWithTwists } from "../../rules/twists/twists.ts";
import { normalVariant, type Variant } from "../../rules/twists/variant.ts";
import { benchmark } from "./benchmark.ts";
import { campaign } from "./campaign/rules_1.ts";
import { campaignRules3 } from "./campaign/rules_3.ts";
import { classic } from "./classic.ts";
import { daily } from "./daily/rules_1.ts";
import { dailyRules3 } from "./daily/rules_3.ts";
import { dailyRules5 } from "./daily/rules_5.ts";
import type { Mode, Setup } from "./mode.ts";
import { puzzle } from "./puzzle.ts";
import { sprint } from "./sprint.ts";
import { duel } from "./versus/duel.ts";
import { versus } from "./versus/rules_1.ts";
import { versusRules2 } from "./versus/rules_2.ts";
import { duelRules4, versusRules4 } from "./versus/rules_4.ts";

/** Every kind of match under rules 1, by the name that replays use. */
const MODES: Readonly<Record<string, Mode>> = {
  classic,
  campaign,
  versus,
  daily,
  benchmark,
};

const RULES_3 = {
  ...MODES,
  versus: versusRules2,
  campaign: campaignRules3,
  daily: dailyRules3,
  duel,
};

const RULES_4 = { ...RULES_3, sprint, puzzle, versus: versusRules4, duel: duelRules4 };

/** Stored games depend on every released entry, so a change of rules is a new entry. */
const MODES_BY_RULES: Readonly<Record<number, Readonly<Record<string, Mode>>>> = {
  1: MODES,
  2: { ...MODES, versus: versusRules2 },
  3: RULES_3,
  4: RULES_4,
  5: { ...RULES_4, daily: dailyRules5 },
};

/** The oldest rules that have all that a setup uses. Variants and portals need rules 2, twists by level 3, a rule set 4, and a puzzle's lengths 5. */
export function oldestRulesFor(setup: Setup): number {
  const { mode, variant, levels, levelTwists, ruleSet } = setup;
  const hasPortals = levels.some(({ portals }) => portals?.length);
  const twists = twistsIn(setup);
  return Math.max(
    firstRulesWith(mode),
    twists.length > 0 ? firstRulesWithTwists(twists) : 1,
    mode === "puzzle" && measuredStarts(levels[0]).length > 0 ? 5 : 1,
    ruleSet ? 4 : 1,
    levelTwists ? 3 : 1,
    variant || hasPortals ? 2 : 1,
  );
}

/** The version of the rules that a setup is played by: the one that it names, or else the oldest with its twists as they are now. */
export function rulesVersionOf(setup: Setup): number {
  const twists = twistsIn(setup);
  return setup.rulesVersion ??
    Math.max(oldestRulesFor(setup), twists.length > 0 ? currentRulesOfTwists(twists) : 1);
}

function twistsIn({ variant, levelTwists }: Setup): string[] {
  return [...variant?.twists ?? [], ...levelTwists?.flat() ?? []];
}

function firstRulesWith(mode: string): number {
  const first = Object.entries(MODES_BY_RULES).find(([, modes]) => Object.hasOwn(modes, mode));
  if (first) return Number(first[0]);
  const known = Object.keys(MODES_BY_RULES[RULES_VERSION]).sort().join(", ");
  throw new RangeError(`There is no mode "${mode}". The modes are ${known}.`);
}

/** A setup with a variant in its one spelling, or with none if the variant changes nothing. */
export function withVariant({ variant: _, ...setup }: Setup, wanted: Variant = {}): Setup {
  const variant = normalVariant(wanted, modeOf(setup).rules(setup));
  return variant ? { ...setup, variant } : setup;
}

/** Every kind of match under one version of the rules. */
export function modesUnder(rulesVersion: number): Readonly<Record<string, Mode>> {
  if (Object.hasOwn(MODES_BY_RULES, rulesVersion)) return MODES_BY_RULES[rulesVersion];
  throw new RangeError(`There are no rules of version ${rulesVersion}.`);
}

/** The mode that a setup names, as its version of the rules has it. */
export function modeOf(setup: Setup): Mode {
  return modesUnder(rulesVersionOf(setup))[setup.mode];
}
