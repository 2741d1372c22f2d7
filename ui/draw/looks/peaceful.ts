import { angleOf, blob, headPoint, placed, TURN } from "../shapes.ts";
import type { Look } from "./look.ts";

/** Each snake wears a daisy. */
export const peaceful: Look = {
  name: "peaceful",
  blurb: "Nothing hurts. Never ranked.",
  icon: "M12 20C4 14 3 11 3 9a4.6 4.6 0 0 1 9-1 4.6 4.6 0 0 1 9 1c0 2-1 5-9 11z",
  drawAbove({ pen, palette, game, glide }) {
    for (const snake of game.snakes) {
      placed(pen, headPoint(game, snake, glide), angleOf(snake.heading), 1, () => {
        for (let angle = 0; angle < TURN - 0.1; angle += TURN / 6) {
          blob(pen, palette.eye, Math.cos(angle) * 0.15 - 0.5, Math.sin(angle) * 0.15, 0.1);
        }
        blob(pen, palette.gold, -0.5, 0, 0.09);
      });
    }
  },
  // A snake that has got no shorter has been waiting, and once is enough to say so.
  react: (event, { snakes }) =>
    event.type === "blocked" && snakes[event.seat].length > 2
      ? { tones: [[260, 200, 0.07, "sine"]], words: "Blocked." }
      : undefined,
};
