/** What twists have made of an apple. Each twist declares the fields that it adds. */
export interface FoodTraits {
  /** Whether it has come out of a piece, and so stays where it is. */
  readonly isEarned?: true;
  /** Its last move, if it moves. */
  readonly flight?: { readonly from: number; readonly tick: number };
}

/** An apple. */
export class Food {
  /** What twists have made of it, if anything. */
  declare readonly traits?: FoodTraits;

  /** Makes an apple that moves elsewhere at the end of step `expiresAt`. */
  constructor(
    /** The cell it lies on. */ readonly cell: number,
    /** The tick on which it appeared. */ readonly placedAt: number,
    /** The tick on which it moves, or `Infinity`. */ readonly expiresAt: number,
    traits?: FoodTraits,
  ) {
    if (traits) this.traits = traits;
  }

  /** The share of its life that is left at a tick, from 1 down to 0. */
  freshness(tick: number): number {
    if (this.expiresAt === Infinity) return 1;
    return Math.max(0, Math.min(1, (this.expiresAt - tick) / (this.expiresAt - this.placedAt)));
  }
}
