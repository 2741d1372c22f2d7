import { MAX_SEED } from "../base/random.ts";
import { count, grouped } from "../base/text.ts";
import { MAX_CELLS } from "../game/board.ts";
import { SPEED_NAMES } from "../game/rules.ts";
import { RULE_SETS } from "../rules/battlesnake/rule_set.ts";
import type { RuleSet } from "../rules/rule_set.ts";
import { SNAKE } from "../rules/snake/rule_set.ts";
import { MAX_OPTION, OPTION_NAMES } from "../rules/twists/variant.ts";
import type { Setup } from "./modes/mode.ts";
import { modeOf, oldestRulesFor, withVariant } from "./modes/modes.ts";

/** The rule set that a setup or its mode names. With none, it is Snake's own. */
export function namedRuleSet(setup: Setup): RuleSet | undefined {
  return setup.ruleSet ? RULE_SETS[setup.ruleSet] : modeOf(setup).ruleSet;
}

/** The most snakes under one of Battlesnake's rule sets, or with none, under Snake's own. */
export function seatsUnder(name: string | undefined): number {
  return (name ? RULE_SETS[name] : SNAKE).maxSeats;
}

/** Why a setup can't be played and recorded, if it can't. Matches, replays, flags and the page all ask here. */
export function problemWith(setup: Setup): string | undefined {
  const { seats, levels, levelTwists, variant } = setup;
  if (setup.ruleSet && !Object.hasOwn(RULE_SETS, setup.ruleSet)) {
    return `there is no rule set "${setup.ruleSet}". They are ${Object.keys(RULE_SETS).join(", ")}`;
  }
  const oldest = oldestRulesFor(setup);
  if ((setup.rulesVersion ?? oldest) < oldest) {
    return `rules ${setup.rulesVersion} are too old for it: it needs rules ${oldest}`;
  }
  const mode = modeOf(setup);
  const ruleSet = namedRuleSet(setup) ?? SNAKE;
  if (mode.ruleSet && mode.ruleSet !== ruleSet) return `a ${setup.mode} takes no other rules`;
  const [fewest, most] = [mode.seats[0], Math.min(mode.seats[1], ruleSet.maxSeats)];
  if (!isWithin(seats, fewest, most)) {
    const range = fewest === most ? count(most, "snake") : `${fewest} to ${most} snakes`;
    return `its mode and rules seat ${range}, not ${seats}`;
  }
  if (!isWithin(levels.length, 1, mode.maxLevels)) {
    return `its mode takes ${mode.maxLevels > 1 ? `1 to ${mode.maxLevels} levels` : "one level"}`;
  }
  const hasVariant = levelTwists !== undefined || withVariant(setup, variant).variant !== undefined;
  return problemWithFields(setup) ?? ruleSet.validate({ board: levels[0], seats, hasVariant });
}

function problemWithFields(setup: Setup): string | undefined {
  const { seed, speed, day, names, seats, levels, levelTwists, variant } = setup;
  if (!isWithin(seed, 0, MAX_SEED)) {
    return `"seed" must be a whole number from 0 to ${grouped(MAX_SEED)}`;
  }
  if (!SPEED_NAMES.includes(speed)) return `"speed" must be one of ${SPEED_NAMES.join(", ")}`;
  if (day !== undefined && !/^\d{4}-\d\d-\d\d$/.test(day)) {
    return '"day" must be a date such as 2026-01-31';
  }
  if (names && names.length !== seats) return '"names" must have one for each snake';
  if (levelTwists && levelTwists.length !== levels.length) {
    return '"levelTwists" must have a list for each level';
  }
  const option = OPTION_NAMES.find((name) => !isWithin(variant?.[name] ?? 1, 1, MAX_OPTION));
  if (option) return `"${option}" must be a whole number from 1 to ${MAX_OPTION}`;
  const cells = levels.reduce((sum, { width, height }) => sum + width * height, 0);
  return cells > MAX_CELLS
    ? `its levels have more than ${grouped(MAX_CELLS)} cells in all`
    : undefined;
}

function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}
