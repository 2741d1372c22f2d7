// The twists that rules 5 changed.
import { keys } from "../keys.ts";
import { poisonOf } from "../poison.ts";
import { type Twist, withTimeToWork } from "../twist.ts";
import { arrowsRules5 } from "../arrows.ts";
import { mirrorRules5 } from "../mirror.ts";
import { statueRules5 } from "../statue.ts";

/** With fewer boxes there is no order to choose. */
const LEAST_BOXES = 3;

const keysRules5: Twist = {
  ...keys,
  since: 5,
  rules: (base) => withTimeToWork({ ...base, apples: Math.max(LEAST_BOXES, base.apples) }),
};

const poisonRules5: Twist = { ...poisonOf({ name: "poison", glyph: "p", blocks: true }), since: 5 };

/** Each takes the place of the twist of its name. */
export const REVISED: readonly Twist[] = [
  arrowsRules5,
  keysRules5,
  mirrorRules5,
  poisonRules5,
  statueRules5,
];
