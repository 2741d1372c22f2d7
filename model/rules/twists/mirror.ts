import { opposite } from "../../base/geometry.ts";
import type { Board } from "../../game/board.ts";
import { meetingWith, type PieceKind } from "../../game/pieces.ts";
import { clearOfHeads, hasBite, isFairToHeads } from "./placing.ts";
import type { Twist } from "./twist.ts";
import type { TwistContext } from "./twist_context.ts";

/** One cell of the second snake. */
export const MIRROR: PieceKind = { name: "mirror", glyph: "m", blocks: true, isBody: true };

/** The cell that another becomes when the board is turned half round. */
export function reflected({ size }: Board, cell: number): number {
  return size - 1 - cell;
}

/**
 * Each snake has a second, turned half round, which eats for it. Where that lies on a wall, a piece or
 * a snake it is only a picture, and it is solid again from where it is clear of every head. Its tail makes
 * way as a snake's does, and none of it is solid round a head that has just landed.
 */
export const mirror: Twist = {
  name: "mirror",
  stream: 13,
  kinds: [MIRROR],
  since: 5,
  upsetsPlans: true,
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

  afterStep(context) {
    liftTails(context);
    if (!context.hasLanding) return;
    const isClear = clearOfHeads(context);
    for (const piece of [...context.piecesOf(MIRROR)]) {
      if (!isClear(piece.cell)) context.takePiece(piece);
    }
  },
};

/** Moves each reflection on and feeds it. One that has no solid neck starts to be solid only where `mayAppear`. */
export function moveReflections(
  context: TwistContext,
  mayAppear: (context: TwistContext, cell: number) => boolean,
): void {
  const { board, snakes, tick } = context;
  snakes.forEach((snake, seat) => {
    if (snake.death || snake.blockedAt === tick) return;
    const cell = reflected(board, snake.head);
    const piece = context.pieceOn(cell, ({ isFlat }) => !isFlat);
    if (piece && meetingWith(piece, opposite(snake.heading)) !== "pass") return;
    context.feed(seat, cell);
    if (!context.hasRoom(cell)) return;
    const neck = board.next(cell, snake.heading);
    const last = context.pieceOn(neck, MIRROR);
    const cameFrom = snake.length > 1 ? snake.at(1) : snake.previousTail;
    if (last && neck === reflected(board, cameFrom)) context.layPiece({ ...last, cell });
    else if (mayAppear(context, cell)) context.putPiece(MIRROR, cell);
  });
}

/** Takes away the reflections of the cells that bodies have left. */
export function liftTails(context: TwistContext): void {
  for (const cell of context.vacated) {
    const piece = context.pieceOn(reflected(context.board, cell), MIRROR);
    if (piece && !context.hasBody(cell)) context.takePiece(piece);
  }
}
