import { opposite } from "../../base/geometry.ts";
import type { Twist } from "./twist.ts";
import { wayOut } from "./way_out.ts";

const SHORTEST = 2;

/** Nothing kills: a blocked snake waits, and shortens. At its shortest, a dead end turns it round. */
export const peaceful: Twist = {
  name: "peaceful",
  stream: 8,
  isUnranked: true,

  afterStep(context, events) {
    for (const event of events) {
      if (event.type !== "blocked") continue;
      const { head, heading, length } = context.snakes[event.seat];
      if (length > SHORTEST) context.shorten(event.seat, length - 1);
      else if (!wayOut(context, head, heading, 1)) context.reverse(event.seat, opposite(heading));
    }
  },
};
