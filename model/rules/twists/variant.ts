import type { Fields } from "../../base/json.ts";
import { count } from "../../base/text.ts";
import type { Rules } from "../../game/rules.ts";
import { TWIST_NAMES } from "./twists.ts";

/** How a match's rules differ from its mode's own. */
export interface Variant {
  /** The names of its twists. */
  readonly twists?: readonly string[];
  /** The apples at once. Versus adds one for each snake. */
  readonly apples?: number;
  /** The moves for which an apple makes the tail stay put. */
  readonly growth?: number;
  /** A snake's length at the start. */
  readonly length?: number;
}

/** The numbers of a variant. Each is from 1 to {@linkcode MAX_OPTION}. */
export const OPTION_NAMES = ["apples", "growth", "length"] as const;

/** The values that the page offers for the apples at once, and for growth. */
export const AMOUNTS: readonly number[] = [1, 3, 5];

/** The highest value of an option. */
export const MAX_OPTION = 999;

/** A mode's rules with a variant's numbers. Its twists make their own changes later. */
export function rulesWith(base: Rules, variant: Variant | undefined): Rules {
  if (!variant) return base;
  const { apples = 1, growth = base.growth, length = base.startLength } = variant;
  return { ...base, apples: base.apples - 1 + apples, growth, startLength: length };
}

/** The one spelling of a variant, with only what differs from `base`. Undefined if nothing does. */
export function normalVariant(
  { twists = [], apples, growth, length }: Variant,
  base: Rules,
): Variant | undefined {
  const variant = {
    ...twists.length > 0 && { twists: [...new Set(twists)].sort() },
    ...apples !== undefined && apples !== 1 && { apples },
    ...growth !== undefined && growth !== base.growth && { growth },
    ...length !== undefined && length !== base.startLength && { length },
  };
  return Object.keys(variant).length > 0 ? variant : undefined;
}

/** A variant in a few words, as in "twin, walls, 3 apples, growth 1". */
export function describeVariant({ twists = [], apples, growth, length }: Variant): string {
  return [
    ...twists,
    apples && count(apples, "apple"),
    growth && `growth ${growth}`,
    length && `length ${length}`,
  ]
    .filter(Boolean).join(", ");
}

/** Reads a variant from the fields of untrusted JSON. */
export function parseVariant(fields: Fields): Variant {
  const twists = fields.raw("twists") === undefined
    ? []
    : fields.texts("twists", 0, TWIST_NAMES.length);
  if (!twists.every((name) => TWIST_NAMES.includes(name))) {
    throw fields.refusal(`"twists" may hold only ${TWIST_NAMES.join(", ")}.`);
  }
  const [apples, growth, length] = OPTION_NAMES
    .map((name) =>
      fields.raw(name) === undefined ? undefined : fields.integer(name, 1, MAX_OPTION)
    );
  return { twists, apples, growth, length };
}
