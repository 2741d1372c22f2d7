import type { Level } from "./level.ts";

/** A level as the text of a level file. */
export function formatLevel({ width, height, name, wrap, quota, starts, walls }: Level): string {
  const extras = [
    `name=${/^[\w-]+$/.test(name) ? name : `"${name.replaceAll('"', '""')}"`}`,
    ...wrap ? ["wrap=yes"] : [],
    ...quota ? [`quota=${quota}`] : [],
    ...starts.map(({ x, y, heading }) => `start=${x},${y},${heading}`),
  ];
  return [[width, height, ...extras].join(" "), ...walls, ""].join("\n");
}
