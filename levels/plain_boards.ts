import { type Level, openLevel } from "../model/levels/level.ts";
import { PLAIN_SIZES } from "../model/matches/modes/sprint.ts";

/** Boards with no walls, in three sizes. */
export function plainBoards(wrap: boolean): Level[] {
  return PLAIN_SIZES.map(([width, height]) => {
    const level = openLevel(width, height);
    return wrap ? { ...level, name: `${level.name} wrap`, wrap } : level;
  });
}
