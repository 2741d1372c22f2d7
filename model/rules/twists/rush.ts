import { SPEEDS } from "../../game/rules.ts";
import type { Twist } from "./twist.ts";

/** In percent: what each apple adds to the pace, and the highest pace. */
const GAIN = 4;
const TOP_PACE = 180;

/** However fast the game began, a step never gets shorter than this. */
const LEAST_STEP_MS = 45;

/** Each apple makes the game faster, up to a limit, and the next one worth as much more. */
export const rush: Twist = {
  name: "rush",
  stream: 6,
  afterStep(context, events) {
    if (!events.some(({ type }) => type === "ate")) return;
    const eaten = Math.max(...context.snakes.map(({ apples }) => apples));
    const limit = Math.min(
      TOP_PACE,
      Math.floor(100 * SPEEDS[context.rules.speed].stepMs / LEAST_STEP_MS),
    );
    context.setPace(Math.min(limit, 100 + GAIN * eaten));
  },
};
