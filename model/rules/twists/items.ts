import type { Piece, PieceKind } from "../../game/pieces.ts";

/** What can be picked up besides apples. */
export type ItemKind = "gold" | "scissors";

/** The kinds of item. `lifetime` is the steps that one lasts, beyond those of the walk there. */
export const ITEMS: Readonly<Record<ItemKind, PieceKind & { readonly lifetime: number }>> = {
  gold: { name: "gold", glyph: "g", reward: { worth: 4, growth: 0 }, lifetime: 18 },
  scissors: { name: "scissors", glyph: "h", reward: { worth: 1, growth: 0 }, lifetime: 24 },
};

/** What tells a wall that a twist has added from the level's own. */
export const ADDED_WALL: PieceKind = { name: "wall", glyph: "X", blocks: true };

/** An item on the board. */
export interface Item extends Pick<Piece, "cell" | "placedAt" | "expiresAt"> {
  /** What it is. */
  readonly kind: ItemKind;
}

/** The items among some pieces. */
export function itemsAmong(pieces: readonly Piece[]): Item[] {
  return pieces.filter(({ kind }) => kind === ITEMS[kind.name as ItemKind])
    .map(({ kind, cell, placedAt, expiresAt }) => ({
      kind: kind.name as ItemKind,
      cell,
      placedAt,
      expiresAt,
    }));
}
