import { measuredStarts } from "../../rules/puzzle/snakes.ts";
import type { Level } from "../level.ts";

/** A level as the text of a level file. */
export function formatLevel(level: Level): string {
  const { width, height, name, wrap, quota, starts, portals = [], puzzle = [], walls } = level;
  const lengths = measuredStarts(level).map(({ length }) => length);
  const extras = [
    `name=${/^[\w-]+$/.test(name) ? name : `"${name.replaceAll('"', '""')}"`}`,
    ...wrap ? ["wrap=yes"] : [],
    ...quota ? [`quota=${quota}`] : [],
    ...starts.map(({ x, y, heading }) => `start=${x},${y},${heading}`),
    ...lengths.length > 0 ? [`lengths=${lengths}`] : [],
    ...portals.map((ends) => `portal=${ends.flat()}`),
    ...puzzle.map(({ name, at }) => `${name}=${at}`),
  ];
  return [[width, height, ...extras].join(" "), ...walls, ""].join("\n");
}
