import type { Point } from "../geometry.ts";

/** Two cells that lead to each other. A head that would enter one comes out beyond the other. */
export type Portal = readonly [a: Point, b: Point];

/** The most portals that a level can have. */
export const MAX_PORTALS = 24;
