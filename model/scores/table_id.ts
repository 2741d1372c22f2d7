import { fingerprint } from "../base/fingerprint.ts";
import type { Level } from "../levels/level.ts";
import type { Setup } from "../matches/modes/mode.ts";
import { modeOf, rulesVersionOf, withVariant } from "../matches/modes/modes.ts";
import {
  currentRulesOfTwists,
  firstRulesWithTwists,
  TWIST_NAMES,
  twistsNamed,
} from "../rules/twists/twists.ts";
import { describeVariant } from "../rules/twists/variant.ts";

/** What the games on a high-score table have in common. */
export interface TableFacts {
  /** Their mode. */
  readonly mode: string;
  /** The version of their rules. */
  readonly rules: number;
  /** The name of their level, unless the mode picks it. */
  readonly level?: string;
  /** The date of a Daily. */
  readonly day?: string;
}

/** What a high-score table is known by. */
export interface TableName extends TableFacts {
  /** The same exactly for matches that can be compared. */
  readonly id: string;
  /** What people call it. */
  readonly title: string;
}

/** The high-score table that a match competes in, if it is ranked. */
export async function tableOf(setup: Setup): Promise<TableName | undefined> {
  const table = modeOf(setup).table(setup);
  if (!table || !isRankable(setup)) return undefined;
  const { mode } = setup;
  const rules = rulesVersionOf(setup);
  const { variant } = withVariant(setup, setup.variant);
  const kind = rules === 1 ? mode : `${mode} ${rules} ${JSON.stringify(variant ?? {})}`;
  const id = await fingerprint(`${kind}:${table.identity}`);
  const title = variant ? `${table.title} · ${describeVariant(variant)}` : table.title;
  if (mode === "daily") return { id, title, mode, rules, day: setup.day };
  if (mode === "campaign") return { id, title, mode, rules };
  return { id, title, mode, rules, level: setup.levels[0].name };
}

/** The table that such a match competed in before one of its twists changed, if one has. */
export async function earlierTableOf(setup: Setup): Promise<TableName | undefined> {
  const twists = setup.variant?.twists ?? [];
  const rulesVersion = firstRulesWithTwists(twists);
  const hasChanged = rulesVersion < Math.min(currentRulesOfTwists(twists), rulesVersionOf(setup));
  return hasChanged ? await tableOf({ ...setup, rulesVersion }) : undefined;
}

/** The id of a level's table under the Classic rules. */
export async function classicTableId(level: Level): Promise<string> {
  return (await tableOf({ mode: "classic", levels: [level], speed: "normal", seed: 0, seats: 1 }))!
    .id;
}

/** Whether no twist or rule set keeps a match out of the high scores. */
export function isRankable({ variant, ruleSet }: Setup): boolean {
  return !ruleSet && !twistsNamed(variant?.twists).some((twist) => twist.isUnranked);
}

/** Whether the games of a mode are counted as tries. */
export function countsTries({ mode }: { readonly mode: string }): boolean {
  return mode === "daily" || mode === "sprint";
}

/** Whether one of a level's table's twists has changed since, so that new games go to another. */
export function isOfEarlierRules({ title, level, rules }: TableName): boolean {
  const variant = level === undefined || level === title ? undefined : /.* · (.*)/.exec(title)?.[1];
  const twists = variant?.split(", ").filter((word) => TWIST_NAMES.includes(word)) ?? [];
  return twists.length > 0 && rules < currentRulesOfTwists(twists);
}

/** A table's title as it is shown. */
export function headingOf(table: TableName): string {
  return isOfEarlierRules(table) ? `${table.title} (earlier rules)` : table.title;
}

/** Tables whose titles tell them apart: different levels may share a name. */
export function withDistinctTitles<T extends TableName>(
  tables: readonly T[],
  titleOf: (table: T) => string = headingOf,
): T[] {
  const titled = tables.map((table) => ({ ...table, title: titleOf(table) }));
  const uses = new Map<string, number>();
  for (const { title } of titled) uses.set(title, (uses.get(title) ?? 0) + 1);
  return titled.map((table) =>
    uses.get(table.title) === 1
      ? table
      : { ...table, title: `${table.title} (${table.id.slice(0, 6)})` }
  );
}
