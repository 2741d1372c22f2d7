import { printable } from "../../../model/base/text.ts";
import type { Level } from "../../../model/levels/level.ts";
import type { Setup } from "../../../model/matches/modes/mode.ts";
import { withVariant } from "../../../model/matches/modes/modes.ts";
import { problemWith } from "../../../model/matches/validate.ts";
import { RULE_SETS } from "../../../model/rules/battlesnake/rule_set.ts";
import { TWIST_NAMES } from "../../../model/rules/twists/twists.ts";
import { MAX_OPTION, OPTION_NAMES, type Variant } from "../../../model/rules/twists/variant.ts";
import { type Arguments, type Flag, UsageError } from "./command.ts";

/** The flags that change the rules. */
export const RULE_FLAGS: readonly Flag[] = [
  { name: "twists", value: "a,b", help: `any of ${TWIST_NAMES.join(", ")}` },
  { name: "apples", value: "N", help: "the apples at once (default: 1)" },
  { name: "growth", value: "N", help: "the cells that an apple adds (default: 3)" },
  { name: "length", value: "N", help: "the length at the start (default: 3)" },
];

/** What `--help` says about the rule sets. */
export const RULE_SETS_HELP =
  "--rules battlesnake plays by Battlesnake's own rules, on 11x11 unless another size is given, and takes no twists or options. So do battlesnake-wrapped, battlesnake-constrictor and battlesnake-royale.";

/** The board that those have, unless another is asked for. */
export const BATTLESNAKE_BOARD = "11x11";

/** The rule set that `--rules` names. Undefined if it names none, or one of `others`. */
export function ruleSetIn(
  args: Arguments,
  others: readonly string[] = ["classic"],
): string | undefined {
  const name = args.text("rules");
  const known = Object.keys(RULE_SETS);
  if (name === undefined || others.includes(name)) return undefined;
  if (!known.includes(name)) {
    throw new UsageError(
      `--rules must be one of ${[...known, ...others].join(", ")}, not "${printable(name)}"`,
    );
  }

  return name;
}

/** A setup with the variant that the flags ask for, or a `UsageError` if its rules don't take that. */
export function checkedSetup(setup: Setup, args: Arguments): Setup {
  const problem = problemWith({ ...setup, variant: variantIn(args) });
  if (problem) throw new UsageError(problem);
  return withVariant(setup, variantIn(args));
}

/** Refuses a level that is more than a size, if it is for a rule set. */
export function checkBoard(ruleSet: string | undefined, level: Level): Level {
  const { walls, portals = [], puzzle = [], starts, wrap, width, height } = level;
  if (
    !ruleSet ||
    walls.length + portals.length + puzzle.length + starts.length === 0 &&
      (!wrap || RULE_SETS[ruleSet].wrap)
  ) return level;
  throw new UsageError(
    `--rules ${ruleSet} takes only a size, such as ${width}x${height}, and "${level.name}" has more`,
  );
}

/** Refuses some flags, since the level is a puzzle. */
export function refuseOnPuzzle(args: Arguments, flags: readonly Flag[]): void {
  const given = flags.find(({ name }) => args.texts(name).length > 0)?.name;
  if (given) {
    throw new UsageError(`this level has an exit, so it is a puzzle, and takes no --${given}`);
  }
}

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
