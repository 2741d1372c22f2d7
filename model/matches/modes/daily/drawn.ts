import { isDay } from "../../../base/calendar.ts";
import { type Level, levelIdentity } from "../../../levels/level.ts";
import { describeVariant } from "../../../rules/twists/variant.ts";
import { classic } from "../classic.ts";
import type { Mode, Setup } from "../mode.ts";

/** A Daily that ranks only the game which `draw` gives for its day. */
export function dailyDrawnBy(draw: (day: string, levels: readonly Level[]) => Setup): Mode {
  return {
    ...classic,
    table(setup) {
      const { day, levels } = setup;
      const drawn = ({ speed, seed, variant = {} }: Setup): string =>
        `${speed} ${seed} ${describeVariant(variant)}`;
      if (!day || !isDay(day) || drawn(draw(day, levels)) !== drawn(setup)) {
        return undefined;
      }
      return { identity: `${day};${levelIdentity(levels[0])}`, title: `daily ${day}` };
    },
  };
}
