import { printable } from "../../model/text.ts";
import { TWIST_NAMES } from "../../model/twists/twists.ts";
import { MAX_OPTION, OPTION_NAMES, type Variant } from "../../model/twists/variant.ts";
import { type Arguments, UsageError } from "./command.ts";

/** The flags that change the rules. */
export const RULE_FLAGS: readonly string[] = ["twists", ...OPTION_NAMES];

/** What `--help` says about them. */
export const RULE_FLAGS_HELP = `RULES:
  --twists a,b   any of ${TWIST_NAMES.join(", ")}
  --apples N     the apples at once (default: 1)
  --growth N     the cells that an apple adds (default: 3)
  --length N     the length at the start (default: 3)`;

/** The variant that those flags ask for. */
export function variantIn(args: Arguments): Variant {
  const twists = args.text("twists")?.toLowerCase().split(",").map((name) => name.trim()).filter(
    Boolean,
  );
  const unknown = twists?.find((name) => !TWIST_NAMES.includes(name));
  if (unknown !== undefined) {
    throw new UsageError(
      `unknown twist "${printable(unknown)}". The twists are ${TWIST_NAMES.join(", ")}`,
    );
  }
  const [apples, growth, length] = OPTION_NAMES.map((name) => args.integer(name, 1, MAX_OPTION));
  return { twists, apples, growth, length };
}
