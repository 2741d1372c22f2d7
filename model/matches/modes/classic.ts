import { CLASSIC_RULES } from "../../game/rules.ts";
import { levelIdentity } from "../../levels/level.ts";
import type { Mode } from "./mode.ts";

/** One snake, one level, one life. */
export const classic: Mode = {
  seats: [1, 1],
  maxLevels: 1,
  rules: ({ speed }) => ({ ...CLASSIC_RULES, speed }),
  level: ({ levels }) => levels[0],
  isDecided: () => false,
  status(_, [round]) {
    if (!round) return "playing";
    return round.survivors.length > 0 ? "won" : "dead";
  },
  table: ({ levels: [level] }) => ({ identity: levelIdentity(level), title: level.name }),
};
