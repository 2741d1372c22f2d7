import { type Level, openLevel } from "../model/level.ts";

const PLAIN_SIZES = [[10, 9], [17, 15], [24, 21]] as const;

/** Boards with no walls, in three sizes. */
export function plainBoards(wrap: boolean): Level[] {
  return PLAIN_SIZES.map(([width, height]) => {
    const level = openLevel(width, height);
    return wrap ? { ...level, name: `${level.name} wrap`, wrap } : level;
  });
}
