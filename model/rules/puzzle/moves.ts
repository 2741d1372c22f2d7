// A puzzle's moves as text, as in "NNE2WW1S". A digit says whose the moves after it are; the first are snake 1's.
import { type Direction, isDirection } from "../../base/geometry.ts";

/** One move of one snake. */
export interface Move {
  /** Whose it is, from 0. */
  readonly seat: number;
  /** Which way it goes. */
  readonly way: Direction;
}

/** The moves in a text. */
export function parseMoves(text: string): Move[] {
  const moves: Move[] = [];
  let seat = 0;
  for (const sign of text) {
    if (isDirection(sign)) moves.push({ seat, way: sign });
    else seat = Number(sign) - 1;
  }
  return moves;
}

/** Some moves as text. */
export function formatMoves(moves: readonly Move[]): string {
  return moves.map(({ seat, way }, at) =>
    seat === (moves[at - 1]?.seat ?? 0) ? way : `${seat + 1}${way}`
  ).join("");
}

/** The number of moves in a text. Changing snakes is none. */
export function countMoves(text: string): number {
  return text.replace(/\d/g, "").length;
}
