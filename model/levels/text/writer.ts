import type { Level } from "../level.ts";

/** A level as the text of a level file. */
export function formatLevel(level: Level): string {
  const { width, height, name, wrap, quota, starts, portals = [], puzzle = [], walls } = level;
  const extras = [
    `name=${/^[\w-]+$/.test(name) ? name : `"${name.replaceAll('"', '""')}"`}`,
    ...wrap ? ["wrap=yes"] : [],
    ...quota ? [`quota=${quota}`] : [],
    ...starts.map(({ x, y, heading }) => `start=${x},${y},${heading}`),
    ...portals.map((ends) => `portal=${ends.flat()}`),
    ...puzzle.map(({ name, at }) => `${name}=${at}`),
  ];
  return [[width, height, ...extras].join(" "), ...walls, ""].join("\n");
}
