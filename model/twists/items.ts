/** What can be picked up besides apples. */
export type ItemKind = "gold" | "scissors";

/** What all items of one kind have in common. */
export interface ItemTraits {
  /** Its points, in apples. */
  readonly worth: number;
  /** The moves for which it makes the tail stay put. */
  readonly growth: number;
  /** The steps that it lasts, beyond those that it takes to walk there. */
  readonly lifetime: number;
  /** What stands for it in a board as text. */
  readonly glyph: string;
}

/** The traits of each kind of item. */
export const ITEMS: Readonly<Record<ItemKind, ItemTraits>> = {
  gold: { worth: 4, growth: 0, lifetime: 18, glyph: "g" },
  scissors: { worth: 1, growth: 0, lifetime: 24, glyph: "h" },
};

/** An item on the board. */
export interface Item {
  /** What it is. */
  readonly kind: ItemKind;
  /** The cell it lies on. */
  readonly cell: number;
  /** The tick on which it appeared. */
  readonly placedAt: number;
  /** The tick on which it goes. */
  readonly expiresAt: number;
}
