import type { Twist } from "./twist.ts";

/** One apple in so many brings an item, if there is none. */
const ODDS = 3;

/** Scissors appear only for a snake that is this long, and then as often as gold. */
const LONG = 15;

/** No item appears so near a head that it could be taken by accident. */
const CLEARANCE = 2;

/** Now and then a short-lived item appears: gold for points, or scissors that halve the snake. */
export const bonus: Twist = {
  name: "bonus",
  stream: 5,
  upsetsPlans: true,
  afterStep(context, events, random) {
    const { board, snakes } = context;
    for (const event of events) {
      if (event.type === "took" && event.kind === "scissors") {
        context.shorten(event.seat, Math.ceil(snakes[event.seat].length / 2));
      }
      if (event.type !== "ate" || context.items.length > 0 || random.below(ODDS) > 0) continue;
      const kind = snakes[event.seat].length >= LONG && random.below(2) === 0 ? "scissors" : "gold";
      const cell = context.pickCell(
        random,
        (one) => snakes.every(({ head }) => board.distance(head, one) > CLEARANCE),
      );
      if (cell !== undefined) context.putItem(kind, cell);
    }
  },
};
