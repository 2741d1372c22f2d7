import type { Level } from "../levels/level.ts";
import type { Setup } from "../matches/modes/mode.ts";
import { modeOf, rulesVersionOf, withVariant } from "../matches/modes/modes.ts";
import { twistsNamed } from "../rules/twists/twists.ts";
import { describeVariant } from "../rules/twists/variant.ts";

/** A short, stable fingerprint of some text. */
export async function fingerprint(text: string): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(hash, 0, 12), (byte) => byte.toString(16).padStart(2, "0"))
    .join("");
}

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

/** A match's table with its facts, if it is ranked. */
export async function describeTable(
  setup: Setup,
): Promise<{ id: string; title: string } & TableFacts | undefined> {
  const table = await tableOf(setup);
  const { mode, day, levels } = setup;
  const place = mode === "daily" ? { day } : mode === "campaign" ? {} : { level: levels[0].name };
  return table && { ...table, mode, rules: rulesVersionOf(setup), ...place };
}

/** The id and title of the high-score table that a match competes in, if it is ranked. */
export async function tableOf(setup: Setup): Promise<{ id: string; title: string } | undefined> {
  const table = modeOf(setup).table(setup);
  const version = rulesVersionOf(setup);
  if (!table || !isRankable(setup)) return undefined;
  const { variant } = withVariant(setup, setup.variant);
  const rules = variant ? ` · ${describeVariant(variant)}` : "";
  const kind = version === 1
    ? setup.mode
    : `${setup.mode} ${version} ${JSON.stringify(variant ?? {})}`;
  return { id: await fingerprint(`${kind}:${table.identity}`), title: table.title + rules };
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
