/** A compass direction. x grows east and y grows south. */
export type Direction = "N" | "E" | "S" | "W";

/** A cell's column and row, from 0. */
export type Point = readonly [x: number, y: number];

/** A width and a height. */
export interface Size {
  /** Across. */
  readonly width: number;
  /** Down. */
  readonly height: number;
}

/** The four directions, clockwise from north. */
export const DIRECTIONS: readonly Direction[] = ["N", "E", "S", "W"];

/** How one move in each direction changes x and y. */
export const OFFSETS: Readonly<Record<Direction, Point>> = {
  N: [0, -1],
  E: [1, 0],
  S: [0, 1],
  W: [-1, 0],
};

/** Each direction as a word. */
export const DIRECTION_NAMES: Readonly<Record<Direction, string>> = {
  N: "north",
  E: "east",
  S: "south",
  W: "west",
};

/** The direction straight back. */
export function opposite(direction: Direction): Direction {
  if (direction === "N" || direction === "S") return direction === "N" ? "S" : "N";
  return direction === "E" ? "W" : "E";
}

/** The direction that a movement is nearest to. A diagonal counts as north or south. */
export function directionNearest([dx, dy]: Point): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "E" : "W";
  return dy > 0 ? "S" : "N";
}

/** Whether a value is one of the four direction letters. */
export function isDirection(value: unknown): value is Direction {
  return DIRECTIONS.includes(value as Direction);
}
