import { opposite } from "../../base/geometry.ts";
import type { Twist } from "./twist.ts";
import { wayOut } from "./way_out.ts";

declare module "../../game/food.ts" {
  interface FoodTraits {
    /** The number that it shares with one other apple. */
    readonly pair?: number;
  }
}

/** No head comes out within this many cells of another, which would have no time to dodge it. */
const CLEARANCE = 4;

/** Apples come in pairs. Eat one, and the head comes out of the other, if there is room there. */
export const warp: Twist = {
  name: "warp",
  stream: 2,
  upsetsPlans: true,
  rules: (base) => ({ ...base, apples: 2 * base.apples }),
  afterStep(context, events) {
    for (const event of events) {
      if (event.type !== "ate" || event.pair === undefined) continue;
      const other = context.foods.find((food) => food.traits?.pair === event.pair);
      if (!other) continue;
      context.takeFood(other);
      const { board, snakes } = context;
      const { heading: own, length, owed } = snakes[event.seat];
      const wouldAmbush = snakes.some(({ head, death }, seat) =>
        seat !== event.seat && !death && board.distance(head, other.cell) <= CLEARANCE
      );
      if (wouldAmbush) continue;
      const heading = wayOut(context, other.cell, own, length + owed) ? own : opposite(own);
      const way = wayOut(context, other.cell, heading, length + owed);
      if (!way) continue;
      context.jump(event.seat, other.cell, heading);
      context.steer(event.seat, way);
    }
  },
  afterStock(context) {
    const single = context.foods.filter((food) => food.traits?.pair === undefined);
    if (single.length < 2) return;
    const taken = new Set(context.foods.map((food) => food.traits?.pair));
    for (let pair = 0; single.length > 1; pair++) {
      if (taken.has(pair)) continue;
      for (const food of single.splice(0, 2)) context.changeFood(food, { pair });
    }
  },
};
