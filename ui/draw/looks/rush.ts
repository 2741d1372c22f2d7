import { angleOf, headPoint, placed, trace } from "../shapes.ts";
import type { Look } from "./look.ts";

/** Streaks beside each head grow with the pace. */
export const rush: Look = {
  name: "rush",
  blurb: "Each apple is faster, and worth more.",
  icon: "M13 2L5 14h6l-1 8 9-12h-6z",
  drawBelow({ pen, palette, game, glide }) {
    if (game.pace === 100) return;
    const length = 0.3 + (game.pace - 100) / 30;
    const streaks = new Path2D(
      `M-.3-.58h${-length}M-.3.58h${-length}M-.7-.78h${-length / 2}M-.7.78h${-length / 2}`,
    );
    for (const snake of game.snakes.filter(({ death }) => !death)) {
      placed(
        pen,
        headPoint(game, snake, glide),
        angleOf(snake.heading),
        1,
        () => trace(pen, palette.alarm, 0.08, streaks),
      );
    }
  },
  react: (event) =>
    event.type === "paced"
      ? {
        tones: [[2 * event.pace, 5 * event.pace, 0.18, "sawtooth", 0.08]],
        words: `Speed ${event.pace} percent.`,
      }
      : undefined,
};
