import { STEPS_A_FLAP } from "../../../model/rules/twists/winged.ts";
import { centreOf, placed, shortestOffset, trace } from "../shapes.ts";
import type { Look } from "./look.ts";

const WING = "M.2-.05C.35-.4.6-.5.78-.46C.8-.3.72-.22.62-.2C.66-.08.56 0 .46-.02C.44.08.3.1.2-.05Z";

/** Apples have wings, and glide from cell to cell. */
export const winged: Look = {
  name: "winged",
  blurb: "Apples fly, and bounce off walls.",
  icon: "M12 10a4 4 0 1 0 .01 0M8 13Q3 12 2 6q6 0 8 4M16 13q5-1 6-7-6 0-8 4",
  applePoint({ game: { board }, time }, { cell, traits }) {
    if (!traits?.flight) return undefined;
    const to = centreOf(board, cell);
    const [dx, dy] = shortestOffset(board, centreOf(board, traits.flight.from), to);
    // It arrives before any head can: the two steps in which it holds still are for that.
    const left = Math.max(0, 1 - (time - traits.flight.tick + 1) / (STEPS_A_FLAP - 0.5));
    return Math.abs(dx) + Math.abs(dy) > 2 ? to : [to[0] - dx * left, to[1] - dy * left];
  },
  drawBehindApple({ pen, palette, time }, _food, at) {
    for (const side of [-1, 1]) {
      placed(pen, at, side * Math.sin(time * 2) * 0.3, 1, () => {
        pen.scale(side, 1);
        pen.fillStyle = palette.eye;
        pen.fill(new Path2D(WING));
        trace(pen, palette["wall-side"], 0.04, new Path2D(WING));
      });
    }
  },
  react: (event) =>
    event.type === "ate"
      ? {
        tones: [0.06, 0.11, 0.16].map((delay) => [1500, 1900, 0.04, "sine", delay]),
        words: "Caught.",
      }
      : undefined,
};
