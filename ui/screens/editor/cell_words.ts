import { DIRECTION_NAMES, type Point } from "../../../model/base/geometry.ts";
import type { Level } from "../../../model/levels/level.ts";

/** All that a level has on a cell, for a screen reader. */
export function describeCell(
  { walls, starts, portals = [], puzzle }: Level,
  [x, y]: Point,
): string {
  const isHere = (at: Point): boolean => at[0] === x && at[1] === y;
  if (walls.some(({ x1, y1, x2, y2 }) => x1 <= x && x <= x2 && y1 <= y && y <= y2)) return "wall";
  const things = [
    ...starts.map((start, seat) =>
      isHere([start.x, start.y]) &&
      `${puzzle ? "snake" : "start"} ${seat + 1}, heading ${DIRECTION_NAMES[start.heading]}`
    ),
    ...portals.map((ends, index) => ends.some(isHere) && `portal ${index + 1}`),
    ...(puzzle ?? []).map(({ name, at }) => isHere(at) && name),
  ];
  return things.filter(Boolean).join(", ") || "free";
}
