import type { Piece, PieceKind } from "../../../game/pieces.ts";
import { isFairPlace } from "../placing.ts";
import type { Twist } from "../twist.ts";
import type { TwistContext } from "../twist_context.ts";

/** Under a body, where it will leave stone. */
export const CLAY: PieceKind = { name: "clay", glyph: ",", isFlat: true };

/** It remembers the `apples` that are still to be eaten before it crumbles. */
export const STONE: PieceKind = { name: "stone", glyph: "#", blocks: true };

/** The apples that a stone lasts, for each snake in the game. */
export const LIFETIME = 3;

/** The cells that a snake is on when it eats turn to stone as it leaves them, where that is fair. */
export const statue: Twist = {
  name: "statue",
  stream: 14,
  kinds: [CLAY, STONE],
  since: 4,
  upsetsPlans: true,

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

/** Brings every stone one apple nearer to crumbling. */
export function ageStones(context: TwistContext): void {
  const stones = context.piecesOf(STONE);
  for (const stone of stones) {
    const apples = Number(stone.data!.apples) - 1;
    if (apples > 0) context.changePiece(stone, { data: { apples } });
    else context.takePiece(stone);
  }
  if (stones[0]?.data?.apples === 1) context.announce(stones[0], "crumbled");
}
