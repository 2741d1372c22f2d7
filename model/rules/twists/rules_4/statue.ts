import type { Piece } from "../../../game/pieces.ts";
import { isFairPlace } from "../placing.ts";
import { ageStones, CLAY, LIFETIME, statue, STONE } from "../statue.ts";
import type { Twist } from "../twist.ts";

/** Clay sets as the tail leaves it, or never. */
export const statueRules4: Twist = {
  ...statue,
  since: 4,

  afterStep(context, events) {
    const { snakes } = context;
    const apples = LIFETIME * snakes.length;
    for (const event of events) {
      if (event.type !== "ate") continue;
      ageStones(context);
      for (const cell of snakes[event.seat].cells()) {
        if (!context.pieceOn(cell, CLAY)) context.layPiece({ kind: CLAY, cell });
      }
    }
    const hasDeath = snakes.some(({ death }) => death?.tick === context.tick);
    for (const cell of context.vacated) {
      const clay = context.pieceOn(cell, CLAY);
      if (!clay || context.hasBody(cell)) continue;
      context.takePiece(clay);
      const isSameAge = ({ kind, data }: Piece): boolean =>
        kind === STONE && data!.apples === apples;
      if (!hasDeath && context.isEmpty(cell) && isFairPlace(context, cell, isSameAge)) {
        context.layPiece({ kind: STONE, cell, data: { apples } });
      }
    }
  },
};
