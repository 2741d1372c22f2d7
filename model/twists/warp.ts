import { opposite } from "../geometry.ts";
import type { Twist } from "./twist.ts";
import { wayOut } from "./way_out.ts";

/** No head comes out within this many cells of another, which would have no time to dodge it. */
const CLEARANCE = 4;

/** Apples come in pairs. Eat one, and the head comes out of the other, if there is room there. */
export const warp: Twist = {
  name: "warp",
  stream: 2,
  upsetsPlans: true,
  rules: (base) => ({ ...base, apples: 2 * base.apples }),
  afterStep(world, events) {
    for (const event of events) {
      if (event.type !== "ate" || event.pair === undefined) continue;
      const other = world.foods.find((food) => food.traits?.pair === event.pair);
      if (!other) continue;
      world.takeFood(other);
      const { board, snakes } = world, { heading: own, length, owed } = snakes[event.seat];
      const wouldAmbush = snakes.some(({ head, death }, seat) =>
        seat !== event.seat && !death && board.distance(head, other.cell) <= CLEARANCE
      );
      if (wouldAmbush) continue;
      const heading = wayOut(world, other.cell, own, length + owed) ? own : opposite(own);
      const way = wayOut(world, other.cell, heading, length + owed);
      if (!way) continue;
      world.jump(event.seat, other.cell, heading);
      world.steer(event.seat, way);
    }
  },
  afterStock(world) {
    const single = world.foods.filter((food) => food.traits?.pair === undefined);
    for (let pair = 0; single.length > 1; pair++) {
      if (world.foods.some((food) => food.traits?.pair === pair)) continue;
      for (const food of single.splice(0, 2)) world.changeFood(food, { pair });
    }
  },
};
