import type { Start, StartingBoard } from "../rule_set.ts";

/** The most snakes in a puzzle. */
export const MAX_SNAKES = 3;

/** The least and the greatest length that one may be given. */
export const LENGTHS = [2, 9] as const;

/** The starts that a puzzle gives a length. With none, it has one snake, on its first start. */
export function measuredStarts({ puzzle, starts }: StartingBoard): Start[] {
  return puzzle ? starts.filter(({ length }) => length !== undefined) : [];
}

/** The number of snakes in a puzzle. */
export function snakesIn(level: StartingBoard): number {
  return measuredStarts(level).length || 1;
}
