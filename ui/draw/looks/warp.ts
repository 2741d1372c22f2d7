import { DIRECTION_NAMES } from "../../../model/base/geometry.ts";
import { pairShape } from "../portal.ts";
import { placed, trace, write } from "../shapes.ts";
import type { Look } from "./look.ts";

/** The two apples of a pair stand in frames of one shape and colour. */
export const warp: Look = {
  name: "warp",
  blurb: "In at one apple, out at its pair.",
  icon:
    "M6 13a3.5 3.5 0 1 0 .01 0M18 4a3.5 3.5 0 1 0 .01 0M6 9V7a3 3 0 0 1 3-3h1M18 15v2a3 3 0 0 1-3 3h-1",
  drawBehindApple({ pen, palette, game }, { traits }, at) {
    if (traits?.pair === undefined) return;
    // The portals have the first shapes, and a circle would look like an apple's clock.
    const pair = traits.pair + Math.max(1, game.board.portals.length);
    const { outline, colour, number } = pairShape(pair, palette);
    placed(pen, at, 0, 1.6, () => trace(pen, colour, 0.07, outline));
    if (number) write(pen, [at[0] + 0.75, at[1] - 0.45], number, colour, palette.floor, 0.8);
  },
  react: (event, { snakes }) =>
    event.type === "jumped"
      ? {
        tones: [[300, 1400, 0.22, "sine", 0.05]],
        words: `Warped, heading ${DIRECTION_NAMES[snakes[event.seat].intent]}.`,
      }
      : undefined,
};
