import type { PieceKind } from "../../../game/pieces.ts";
import { poisonOf } from "../poison.ts";
import type { Twist } from "../twist.ts";

const POISON: PieceKind = { name: "poison", glyph: "p", reward: { worth: -2, growth: 0 } };

/** The cells that it costs, and the length that it leaves at least. */
const SHRINK = 4;
const SHORTEST = 2;

const edible = poisonOf(POISON);

/** A bad twin can be eaten, and costs points and length. */
export const poisonRules4: Twist = {
  ...edible,
  since: 4,

  afterStep(context, events, random) {
    for (const event of events) {
      if (event.type !== "took" || event.kind !== POISON.name) continue;
      context.shorten(event.seat, Math.max(SHORTEST, context.snakes[event.seat].length - SHRINK));
    }
    edible.afterStep!(context, events, random);
  },
};
