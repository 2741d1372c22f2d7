import { liftTails, mirror, moveReflections } from "../mirror.ts";
import { isFairToHeads } from "../placing.ts";
import type { Twist } from "../twist.ts";

/** Its tail is solid to the last, and the search for a way on takes it to stand still. */
export const mirrorRules4: Twist = {
  ...mirror,
  since: 4,
  secondCell: undefined,
  beforeMove: undefined,
  withMove: (context) => moveReflections(context, isFairToHeads),
  afterStep: liftTails,
};
