import type { Direction } from "../geometry.ts";

/** What a piece does to a head that would enter it. A push that finds no room blocks. */
export type Meeting = "pass" | "push" | "block" | "die";

/** What all pieces of one kind have in common. */
export interface PieceKind {
  /** What events and state lines call it. */
  readonly name: string;
  /** What stands for it in a board as text. */
  readonly glyph: string;
  /** Whether its cell does not count as free, so that pilots go round it. */
  readonly blocks?: boolean;
  /** If a head picks it up: its points, in apples, and the moves for which the tail stays put. */
  readonly reward?: { readonly worth: number; readonly growth: number };
  /** What happens to a head that comes this way. Without it, one dies if it blocks, or else passes. */
  meet?(piece: Piece, heading: Direction): Meeting;
}

/** Something on the board that is not a snake, an apple or part of the level. It never changes. */
export interface Piece {
  /** What it is. */
  readonly kind: PieceKind;
  /** The cell it lies on, which holds no other piece. */
  readonly cell: number;
  /** The tick on which it appeared. */
  readonly placedAt: number;
  /** The tick on which it goes, or `Infinity`. */
  readonly expiresAt: number;
  /** What its twist remembers about it. */
  readonly data?: Readonly<Record<string, number | string>>;
}
