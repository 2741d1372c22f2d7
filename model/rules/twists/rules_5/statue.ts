import type { Piece } from "../../../game/pieces.ts";
import { clearOfHeads, isFairPlace } from "../placing.ts";
import { ageStones, CLAY, LIFETIME, statue, STONE } from "../statue.ts";
import type { Twist } from "../twist.ts";
import type { TwistContext } from "../twist_context.ts";

/** The cells that are judged in one step, for each snake. Judging one takes a search. */
const JUDGED = 3;

/** Clay that a head is still too near to waits, and sets once that has gone. */
export const statueRules5: Twist = {
  ...statue,
  since: 5,

  afterStep(context, events) {
    const { snakes } = context;
    for (const event of events) {
      if (event.type !== "ate") continue;
      ageStones(context);
      for (const cell of snakes[event.seat].cells().reverse()) {
        if (!context.pieceOn(cell, CLAY)) context.layPiece({ kind: CLAY, cell });
      }
    }
    const isClear = clearOfHeads(context);
    const ready = context.piecesOf(CLAY).filter(({ cell }) =>
      !context.hasBody(cell) && isClear(cell)
    );
    for (const clay of ready.slice(0, JUDGED * snakes.length)) set(context, clay);
  },
};

/** Clay that would cut a cell off, make a dead end or leave a snake no way on crumbles at once. */
function set(context: TwistContext, clay: Piece): void {
  const { cell } = clay;
  const apples = LIFETIME * context.snakes.length;
  const isSameAge = ({ kind, data }: Piece): boolean => kind === STONE && data!.apples === apples;
  context.takePiece(clay);
  if (context.isEmpty(cell) && isFairPlace(context, cell, isSameAge)) {
    context.layPiece({ kind: STONE, cell, data: { apples } });
  }
}
