import type { RuleSet } from "../../../model/rules/rule_set.ts";
import { arrows } from "./arrows.ts";
import { battlesnake, VARIANT_BLURBS } from "./battlesnake.ts";
import { bonus } from "./bonus.ts";
import { crates } from "./crates.ts";
import { dark } from "./dark.ts";
import { keys } from "./keys.ts";
import type { Look } from "./look.ts";
import { mines } from "./mines.ts";
import { mirror } from "./mirror.ts";
import { peaceful } from "./peaceful.ts";
import { poison } from "./poison.ts";
import { puzzle } from "./puzzle.ts";
import { rush } from "./rush.ts";
import { shield } from "./shield.ts";
import { statue } from "./statue.ts";
import { twin } from "./twin.ts";
import { walls } from "./walls.ts";
import { warp } from "./warp.ts";
import { winged } from "./winged.ts";

/** The twists, in groups of those that are alike. */
export const GROUPS: readonly { title: string; looks: readonly Look[] }[] = [
  { title: "Find your way", looks: [warp, twin, arrows, mirror] },
  { title: "Watch your step", looks: [mines, walls, statue, poison] },
  { title: "Earn the apple", looks: [crates, keys, shield, winged] },
  { title: "Set the mood", looks: [bonus, rush, peaceful, dark] },
];

/** Every twist's look, in the order in which they are offered and drawn. */
export const LOOKS: readonly Look[] = GROUPS.flatMap(({ looks }) => looks);

/** The looks of a game's twists, or of a rule set that has its own. */
export function looksOf(
  { twists, ruleSet }: { twists: readonly { name: string; since?: number }[]; ruleSet?: RuleSet },
): Look[] {
  const own = [battlesnake, puzzle].filter(({ name }) => name === ruleSet?.family);
  const blurb = ruleSet && VARIANT_BLURBS[ruleSet.name];
  if (own.length > 0) return blurb ? [{ ...own[0], blurb }] : own;
  return LOOKS.flatMap((look) => {
    const twist = twists.find(({ name }) => name === look.name);
    if (!twist) return [];
    return twist.since === 4 && look.blurbUnderRules4
      ? { ...look, blurb: look.blurbUnderRules4 }
      : look;
  });
}
