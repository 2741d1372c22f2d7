import { DEFAULT_NAME } from "../../model/scores/high_scores.ts";

/** Who is playing. */
export interface PlayerNames {
  /** What the next score is saved under, once a name has been given or declined. */
  readonly name?: string;
  /** The names that have been used, latest first. */
  readonly recent: readonly string[];
}

/** The most names that are remembered: a class's. */
export const MAX_NAMES = 30;

/** Whether anyone has typed a name of their own. */
export function hasGivenName({ recent }: PlayerNames): boolean {
  return recent.some((name) => name !== DEFAULT_NAME);
}

/** The names once one has been chosen. */
export function withNameChosen({ recent }: PlayerNames, name: string): Required<PlayerNames> {
  return { name, recent: [...new Set([name, ...recent])].slice(0, MAX_NAMES) };
}
