import { type Direction, opposite } from "../../../base/geometry.ts";
import type { PieceKind } from "../../../game/pieces.ts";
import { canEscape } from "../escape.ts";
import type { Twist } from "../twist.ts";

/** It remembers the `way` that it points. */
export const ARROW: PieceKind = {
  name: "arrow",
  glyph: "a",
  isFlat: true,
  steers: ({ data }) => data!.way as Direction,
};

/** The arrows that stay on the board, for each snake in the game. The oldest goes first. */
export const KEPT = 16;

/** A turn leaves an arrow, which steers the next head once. It never steers one into a trap. */
export const arrows: Twist = {
  name: "arrows",
  stream: 16,
  kinds: [ARROW],
  since: 4,
  upsetsPlans: true,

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
