import { MIRROR, mirror, moveReflections, reflected } from "./rules_4/mirror.ts";
import { clearOfHeads, hasBite, isFairToHeads } from "./placing.ts";
import type { Twist } from "./twist.ts";

/** A reflection's tail makes way as a snake's does, and none is solid round a head that has just landed. */
export const mirrorRules5: Twist = {
  ...mirror,
  since: 5,
  secondCell: reflected,

  withMove: (context) =>
    moveReflections(context, (_, cell) => !hasBite(context) && isFairToHeads(context, cell)),

  beforeMove(context) {
    if (!context.rules.tailIsFree) return;
    const { board } = context;
    const living = context.snakes.filter(({ death }) => !death);
    for (const { tail, owed } of living) {
      const piece = owed === 0 && context.pieceOn(reflected(board, tail), MIRROR);
      if (piece && living.some(({ head }) => board.directionTo(head, piece.cell))) {
        context.takePiece(piece);
      }
    }
  },

  afterStep(context, events, random) {
    mirror.afterStep!(context, events, random);
    if (!context.hasLanding) return;
    const isClear = clearOfHeads(context);
    for (const piece of [...context.piecesOf(MIRROR)]) {
      if (!isClear(piece.cell)) context.takePiece(piece);
    }
  },
};
