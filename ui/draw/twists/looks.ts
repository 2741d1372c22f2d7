import type { Rules } from "../../../model/rules.ts";
import { battlesnake } from "./battlesnake.ts";
import { bonus } from "./bonus.ts";
import { dark } from "./dark.ts";
import { peaceful } from "./peaceful.ts";
import { rush } from "./rush.ts";
import { twin } from "./twin.ts";
import type { TwistLook } from "./twist_look.ts";
import { walls } from "./walls.ts";
import { warp } from "./warp.ts";
import { winged } from "./winged.ts";

/** Every twist's look, in the order in which they are offered and drawn. */
export const LOOKS: readonly TwistLook[] = [walls, warp, twin, winged, bonus, rush, peaceful, dark];

/** The looks of a game's twists, or of its foreign rules. */
export function looksOf(
  { twists, rules }: { twists: readonly { name: string }[]; rules?: Rules },
): TwistLook[] {
  if (rules?.foreign) return [battlesnake];
  return LOOKS.filter((look) => twists.some(({ name }) => name === look.name));
}
