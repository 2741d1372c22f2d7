import { opposite } from "../../base/geometry.ts";
import type { Twist } from "./twist.ts";
import { wayOut } from "./way_out.ts";

/** Eating swaps head and tail, unless the tail has too little room. */
export const twin: Twist = {
  name: "twin",
  stream: 1,
  upsetsPlans: true,
  afterStep(context, events) {
    for (const event of events) {
      if (event.type !== "ate") continue;
      const snake = context.snakes[event.seat];
      const { tail, length, owed } = snake;
      const outwards = length > 1
        ? context.board.directionTo(snake.at(length - 2), tail)
        : undefined;
      const heading = outwards ?? opposite(snake.heading);
      const way = wayOut(context, tail, heading, length + owed);
      if (!way) continue;
      context.reverse(event.seat, heading);
      context.steer(event.seat, way);
    }
  },
};
