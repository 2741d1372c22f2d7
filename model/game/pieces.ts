import type { Direction } from "../base/geometry.ts";

/** What a piece does to a head that would enter it. A push that finds no room blocks. */
export type Meeting = "pass" | "push" | "block" | "die";

/** What all pieces of one kind have in common. */
export interface PieceKind {
  /** What events and state lines call it. */
  readonly name: string;
  /** What stands for it in a board as text. */
  readonly glyph: string;
  /** If only a level can put it on a board: the name of the piece that the level gives. */
  readonly drawnAs?: string;
  /** Whether its cell does not count as free, so that pilots go round it. */
  readonly blocks?: boolean;
  /** Whether it lies flat: no head meets it, and pieces of other kinds may share its cell. */
  readonly isFlat?: boolean;
  /** Whether it is part of something that moves on as a snake does. */
  readonly isBody?: boolean;
  /** Whether an apple will come out of it, so that none is placed meanwhile. */
  readonly holdsApple?: boolean;
  /** Whether it kills a head that is on it when it expires. */
  readonly strikes?: boolean;
  /** If a head picks it up: its points, in apples, and the moves for which the tail stays put. */
  readonly reward?: { readonly worth: number; readonly growth: number };
  /** What happens to a head that comes this way. Without it, one dies if it blocks, or else passes. */
  meet?(piece: Piece, heading: Direction): Meeting;
  /** The way that it sends a head which is on it. */
  steers?(piece: Piece): Direction;
  /** Whether coming at it this way brings an apple nearer. */
  leadsToApple?(piece: Piece, heading: Direction): boolean;
}

/** Something on the board that is not a snake, an apple or part of the level. It never changes. */
export interface Piece {
  /** What it is. */
  readonly kind: PieceKind;
  /** The cell it lies on, which holds no other piece but flat pieces. */
  readonly cell: number;
  /** The tick on which it appeared. */
  readonly placedAt: number;
  /** The tick on which it goes, or `Infinity`. */
  readonly expiresAt: number;
  /** The tick on which it was last pushed, and which way. */
  readonly pushed?: { readonly tick: number; readonly way: Direction };
  /** What its twist remembers about it. A player can see all of that. */
  readonly data?: Readonly<Record<string, number | string>>;
}

/** What a piece does to a head that comes one way. */
export function meetingWith(piece: Piece, heading: Direction): Meeting {
  return piece.kind.meet?.(piece, heading) ?? (piece.kind.blocks ? "die" : "pass");
}

/** Whether pieces of a kind stay where they are, and are best gone round. */
export function isObstacle({ blocks, meet, reward, isBody }: PieceKind): boolean {
  return !isBody && (blocks || meet !== undefined || (reward?.worth ?? 0) < 0);
}
