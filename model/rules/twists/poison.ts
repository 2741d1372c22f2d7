import type { PieceKind } from "../../game/pieces.ts";
import { cellsAnywhere, cellsNear, freePair, isFairPlace, newApples } from "./placing.ts";
import type { Twist } from "./twist.ts";

declare module "../../game/food.ts" {
  interface FoodTraits {
    /** The `pair` of its bad twin. */
    readonly poison?: number;
  }
}

const POISON: PieceKind = { name: "poison", glyph: "p", blocks: true };

/** The moves from an apple to its twin. */
const APART = [1, 3] as const;

/** Each apple has a deadly twin, in the way if it can be, which goes when the apple does. */
export const poison: Twist = poisonOf(POISON);

/** The twist, with bad twins of one kind. */
export function poisonOf(kind: PieceKind): Twist {
  return {
    name: "poison",
    stream: 11,
    kinds: [kind],
    since: 5,
    upsetsPlans: true,
    rules: (base) => ({ ...base, applesExpire: false }),

    afterStep(context, events) {
      if (!events.some(({ type }) => type === "ate")) return;
      const left = new Set<unknown>(context.foods.map(({ traits }) => traits?.poison));
      for (const piece of context.piecesOf(kind)) {
        if (!left.has(piece.data!.pair)) context.takePiece(piece);
      }
    },

    afterStock(context, random) {
      const { board, snakes } = context;
      const heads = snakes.filter(({ death }) => !death);
      for (const food of newApples(context).filter(({ traits }) => traits?.poison === undefined)) {
        const detour = (cell: number): number =>
          Math.min(...heads.map(({ head }) => board.distance(head, cell))) +
          2 * board.distance(cell, food.cell);
        const near = cellsNear(context, random, food.cell, APART).slice(0, 8);
        const cell = [
          ...near.sort((a, b) => detour(a) - detour(b)),
          ...cellsAnywhere(context, random),
        ]
          .find((one) => isFairPlace(context, one));
        if (cell === undefined) continue;
        // An apple whose twin has been eaten still has its number.
        const pair = freePair(context.foods.map(({ traits }) => traits?.poison));
        context.changeFood(food, { poison: pair });
        context.putPiece(kind, cell, { pair });
      }
    },
  };
}
