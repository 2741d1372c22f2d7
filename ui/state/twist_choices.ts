import { TWIST_NAMES } from "../../model/rules/twists/twists.ts";
import { AMOUNTS, type Variant } from "../../model/rules/twists/variant.ts";

/** What the Play window remembers. */
export interface TwistChoices extends Variant {
  /** The level's name. */
  readonly level: string;
  readonly twists: readonly string[];
  readonly apples: number;
  readonly growth: number;
  /** For a Sprint, its apples, or 0 for a full board. */
  readonly target?: number;
}

/** Stored choices, with a default for each one that is missing or wrong. */
export function parseTwistChoices(stored: unknown): TwistChoices {
  const { level, twists, apples, growth, target }: Record<string, unknown> = {
    ...stored as object,
  };
  return {
    level: typeof level === "string" ? level : "17x15",
    twists: TWIST_NAMES.filter((name) => Array.isArray(twists) && twists.includes(name)),
    apples: AMOUNTS.find((amount) => amount === apples) ?? 1,
    growth: AMOUNTS.find((amount) => amount === growth) ?? 3,
    ...typeof target === "number" && { target },
  };
}
