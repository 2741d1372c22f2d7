import { opposite } from "../../../base/geometry.ts";
import { ARROW, arrows, KEPT } from "../arrows.ts";
import { canEscape } from "../escape.ts";
import type { Twist } from "../twist.ts";

/** A turn leaves an arrow, which steers the next head once. It never steers one into a trap. */
export const arrowsRules4: Twist = {
  ...arrows,
  since: 4,
  kinds: [ARROW],
  afterStock: undefined,

  beforeMove(context) {
    context.snakes.forEach(({ head, heading, intent, death }, seat) => {
      const arrow = !death && context.pieceOn(head, ARROW);
      if (arrow) {
        context.steer(seat, ARROW.steers!(arrow));
        context.takePiece(arrow);
      } else if (!death && intent !== heading) {
        context.layPiece({ kind: ARROW, cell: head, data: { way: intent } });
        const all = context.piecesOf(ARROW);
        if (all.length > KEPT * context.snakes.length) context.takePiece(all[0]);
      }
    });
  },

  afterStep(context) {
    context.snakes.forEach((snake, seat) => {
      const arrow = !snake.death && context.pieceOn(snake.head, ARROW);
      if (!arrow) return;
      const way = ARROW.steers!(arrow);
      const next = context.board.next(snake.head, way);
      const steers = way !== opposite(snake.heading) && context.isSeen(arrow) &&
        context.isFree(next) && canEscape(context, snake);
      if (!steers) return context.takePiece(arrow);
      context.steer(seat, way);
      context.announce(arrow, "steered");
    });
  },
};
