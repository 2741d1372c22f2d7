import type { Speed } from "../../model/game/rules.ts";

/** A speed as the page spells it. */
export function speedName(speed: Speed): string {
  return speed[0].toUpperCase() + speed.slice(1);
}
