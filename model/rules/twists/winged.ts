import { type Direction, opposite } from "../../base/geometry.ts";
import type { Food } from "../../game/food.ts";
import type { Twist } from "./twist.ts";
import type { TwistContext } from "./twist_context.ts";

declare module "../../game/food.ts" {
  interface FoodTraits {
    /** The two ways that it flies at once. */
    readonly course?: readonly [across: Direction, down: Direction];
  }
}

/** An apple flies one cell diagonally in this many steps, so any snake is faster. */
export const STEPS_A_FLAP = 3;

/** It holds still within this many cells of a head, so that it never dodges a bite. */
const STILL_WITHIN = 2;

/** Apples fly and bounce. They stay until they are caught. */
export const winged: Twist = {
  name: "winged",
  stream: 4,
  upsetsPlans: true,
  rules: (base) => ({ ...base, applesExpire: false }),
  afterStep(context) {
    if (context.tick % STEPS_A_FLAP === 0) {
      for (const food of context.foods) fly(context, food);
    }
  },
  afterStock(context, random) {
    for (const food of context.foods.filter(({ traits }) => !traits?.course)) {
      context.changeFood(food, {
        course: [random.below(2) ? "E" : "W", random.below(2) ? "S" : "N"],
      });
    }
  },
};

function fly(context: TwistContext, food: Food): void {
  const { board, snakes, tick } = context;
  const { cell: from, traits } = food;
  const isChased = snakes.some(({ head, death }) =>
    !death && board.distance(head, from) <= STILL_WITHIN
  );
  if (!traits?.course || isChased) return;
  const [across, down] = traits.course;
  // It tries a diagonal, then across, then down; and each straight on, then bounced one way or both.
  for (let attempt = 0; attempt < 12; attempt++) {
    const first = attempt & 1 ? opposite(across) : across;
    const second = attempt & 2 ? opposite(down) : down;
    const via = board.next(from, attempt < 8 ? first : second);
    // Going by way of a free cell, it never slips between two walls to where no snake can follow.
    const cell = attempt < 4 && context.isFree(via) ? board.next(via, second) : via;
    if (!context.isEmpty(cell)) continue;
    const course = attempt & 3 ? [first, second] as const : traits.course;
    return context.changeFood(food, { course, flight: { from, tick } }, cell);
  }
}
