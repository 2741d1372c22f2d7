import type { Piece, PieceKind } from "../../game/pieces.ts";
import type { SnakeView } from "../../game/snake.ts";
import { allCanEscape } from "./escape.ts";
import { cellBeside, cellsAnywhere, cellsNear, isFairPlace, squareDistance } from "./placing.ts";
import type { Twist } from "./twist.ts";
import type { TwistContext } from "./twist_context.ts";

/** It is armed once it has a time to expire. */
const MINE: PieceKind = { name: "mine", glyph: "M", blocks: true };

/** A cell within an armed mine's reach. */
const BLAST: PieceKind = { name: "blast", glyph: "*", isFlat: true, strikes: true };

/** In cells across or down: how far a blast reaches, and how near a head arms a mine. */
export const REACH = 2;
const TRIGGER = 4;

/** The steps from arming to the blast, unless the game is so fast that the warning takes more. */
const FUSE = 6;

/** The moves from the newest apple to the mine that is planted with it. */
const APART = [2, 5] as const;

const MAX_MINES = 12;

/** Each apple plants a mine near the next. A blast kills the heads within its reach, and spares bodies. */
export const mines: Twist = {
  name: "mines",
  stream: 15,
  kinds: [MINE, BLAST],
  since: 5,
  upsetsPlans: true,

  afterStep(context, events) {
    const { board, snakes, tick } = context;
    // A head that has just turned up somewhere else gets a whole fuse.
    const landed = events.flatMap((event) =>
      event.type === "ate" && snakes[event.seat].head !== event.cell ? [snakes[event.seat]] : []
    );
    for (const mine of context.piecesOf(MINE)) {
      const isNear = ({ head, death }: SnakeView): boolean =>
        !death && squareDistance(board, head, mine.cell) <= TRIGGER;
      if (mine.expiresAt === Infinity) {
        if (snakes.some(isNear)) arm(context, mine);
      } else if (landed.some(isNear)) disarm(context, mine);
      else if (mine.expiresAt === tick) explode(context, mine);
    }
  },

  afterStock(context, random) {
    const { board, foods, snakes, tick } = context;
    const planted = context.piecesOf(MINE);
    const hasEaten = tick > 0 && snakes.some(({ fedAt }) => fedAt === tick);
    if (!hasEaten || planted.length >= MAX_MINES || planted.at(-1)?.placedAt === tick) return;
    const near = foods.length > 0 ? cellsNear(context, random, foods.at(-1)!.cell, APART) : [];
    const cell = [...near, ...cellsAnywhere(context, random)].find((one) =>
      snakes.every(({ head, death }) => death || squareDistance(board, head, one) > TRIGGER) &&
      isFairPlace(context, one)
    );
    if (cell !== undefined) context.putPiece(MINE, cell);
  },
};

function reachOf({ board }: TwistContext, { cell }: Piece): Set<number> {
  const offsets = Array.from({ length: 2 * REACH + 1 }, (_, index) => index - REACH);
  return new Set(
    offsets.flatMap((down) => offsets.map((across) => cellBeside(board, cell, across, down)))
      .filter((one) => board.isOpen(one)),
  );
}

/** It waits while its reach overlaps another's, or a snake could not get out in time. */
function arm(context: TwistContext, mine: Piece): void {
  const reach = reachOf(context, mine);
  const fuse = Math.max(FUSE, context.warningSteps);
  if ([...reach].some((cell) => context.pieceOn(cell, BLAST))) return;
  if (!allCanEscape(context, mine.cell, (cell, move) => move === fuse && reach.has(cell))) return;
  const expiresAt = context.tick + fuse;
  context.changePiece(mine, { expiresAt });
  for (const cell of reach) context.layPiece({ kind: BLAST, cell, expiresAt });
  context.announce(mine, "armed");
}

function disarm(context: TwistContext, mine: Piece): void {
  for (const cell of reachOf(context, mine)) {
    const blast = context.pieceOn(cell, BLAST);
    if (blast) context.takePiece(blast);
  }
  context.changePiece(mine, { expiresAt: Infinity });
}

function explode(context: TwistContext, mine: Piece): void {
  context.announce(mine, "exploded");
  context.snakes.forEach(({ head }, seat) => {
    const blast = context.pieceOn(head, BLAST);
    if (blast?.expiresAt === context.tick && context.isSeen(blast)) context.kill(seat, BLAST);
  });
}
