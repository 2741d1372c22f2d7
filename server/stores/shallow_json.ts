/** Nothing that Snake stores comes near this depth, and `JSON.stringify` overflows far beyond it. */
export const MAX_DEPTH = 100;

/** Whether a value's objects and arrays are nested at most {@linkcode MAX_DEPTH} deep. */
export function isShallow(value: unknown, depth = MAX_DEPTH): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((item) => isShallow(item, depth - 1));
}
