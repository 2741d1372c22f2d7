import { DIRECTION_NAMES, OFFSETS } from "../../../model/base/geometry.ts";
import { blob, centreOf, placed, trace } from "../shapes.ts";
import type { Look } from "./look.ts";

/** The tail is a second head, asleep. */
export const twin: Look = {
  name: "twin",
  blurb: "Eating swaps your head and your tail.",
  icon: "M4 8h16l-4-4M20 16H4l4 4",
  drawAbove({ pen, palette, game: { board, snakes }, glide }) {
    snakes.forEach((snake, seat) => {
      if (snake.death || snake.length < 2) return;
      const { tail, previousTail } = snake;
      const hasMoved = tail !== previousTail;
      const way = hasMoved
        ? board.directionTo(tail, previousTail)
        : board.directionTo(snake.at(snake.length - 2), tail);
      const [x, y] = centreOf(board, tail);
      const [dx, dy] = OFFSETS[way ?? "N"];
      const behind = hasMoved && way ? 1 - glide : 0;
      placed(pen, [x + dx * behind, y + dy * behind], Math.atan2(dy, dx), 1, () => {
        blob(pen, palette.skins[seat].body, 0, 0, 0.42, 0.38);
        trace(pen, palette.pupil, 0.06, new Path2D("M0-.28q.14.1 0 .2M0 .08q.14.1 0 .2"));
      });
    });
  },
  react: (event, { snakes }) =>
    event.type === "reversed"
      ? {
        tones: [[660, 440, 0.1, "triangle", 0.1], [440, 660, 0.1, "triangle", 0.2]],
        words: `Turned round, heading ${DIRECTION_NAMES[snakes[event.seat].intent]}.`,
      }
      : undefined,
};
