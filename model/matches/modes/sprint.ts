import { CLASSIC_RULES } from "../../game/rules.ts";
import { type Level, levelIdentity, openLevel } from "../../levels/level.ts";
import { AMOUNTS } from "../../rules/twists/variant.ts";
import { classic } from "./classic.ts";
import type { Mode } from "./mode.ts";

/** The apples that a Sprint may be to. Its level's `quota` says which; with none, it is to a full board. */
export const SPRINT_TARGETS: readonly number[] = [25, 50, 100];

/** The widths and heights of the plain boards. */
export const PLAIN_SIZES: readonly (readonly [number, number])[] = [[10, 9], [17, 15], [24, 21]];

/** The apples that fill a plain board in a Sprint. */
export function applesToFill({ width, height }: Level): number {
  return width * height - CLASSIC_RULES.startLength;
}

/** Against the clock, with growth 1 and apples that stay put. */
export const sprint: Mode = {
  ...classic,
  rules: (setup) => ({ ...classic.rules(setup), growth: 1, applesExpire: false }),
  isDecided: (game, { quota = Infinity }) => game.snakes[0].apples >= quota,
  table(setup) {
    const { levels: [level], speed } = setup;
    const { quota } = level;
    const { apples = 1, growth = 1, length = CLASSIC_RULES.startLength } = setup.variant ?? {};
    const plain = PLAIN_SIZES.map((size) => openLevel(...size))
      .find((one) => levelIdentity(one) === levelIdentity(level));
    const hasTarget = !quota || SPRINT_TARGETS.includes(quota) && quota < applesToFill(level);
    const isUsual = AMOUNTS.includes(apples) && growth === 1 &&
      length === CLASSIC_RULES.startLength;
    if (!plain || !hasTarget || !isUsual) return undefined;
    return {
      identity: `${plain.name};${quota ?? "full"};${speed}`,
      title: `sprint to ${quota ?? "a full board"} · ${plain.name} · ${speed}`,
    };
  },
};
