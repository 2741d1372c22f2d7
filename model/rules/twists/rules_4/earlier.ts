// The twists of rules 4 that later rules changed.
import { keys } from "../keys.ts";
import { mines } from "../mines.ts";
import { type Twist, withTimeToWork } from "../twist.ts";
import { arrowsRules4 } from "./arrows.ts";
import { mirrorRules4 } from "./mirror.ts";
import { poisonRules4 } from "./poison.ts";
import { statueRules4 } from "./statue.ts";

/** There may be only one box. */
const keysRules4: Twist = { ...keys, since: 4, rules: withTimeToWork };

/** Its search for a way on allows for no growth. */
const minesRules4: Twist = { ...mines, since: 4 };

/** Each takes the place of the twist of its name, under rules that are older than that. */
export const EARLIER: readonly Twist[] = [
  arrowsRules4,
  keysRules4,
  minesRules4,
  mirrorRules4,
  poisonRules4,
  statueRules4,
];
