import type { Direction } from "../../base/geometry.ts";
import { isObstacle, type Piece, type PieceKind } from "../../game/pieces.ts";
import type { SnakeView } from "../../game/snake.ts";
import type { Twist } from "./twist.ts";
import type { TwistContext } from "./twist_context.ts";
import { hasRoomAhead } from "./way_out.ts";

/** It remembers the `way` that it points. */
export const ARROW: PieceKind = {
  name: "arrow",
  glyph: "a",
  isFlat: true,
  steers: wayOf,
};

/** The arrows that stay on the board, for each snake in the game. The oldest goes first. */
export const KEPT = 16;

/** An arrow that would not steer now. It has the same `way`. */
const FAINT_ARROW: PieceKind = { name: "faint arrow", glyph: "'", isFlat: true };

/** Within so many moves of a head, an arrow is checked for a trap behind it. */
const NEAR = 4;

/** A turn leaves an arrow. Whether it will steer is settled before each step, and shows in its kind. */
export const arrows: Twist = {
  name: "arrows",
  stream: 16,
  since: 5,
  upsetsPlans: true,
  kinds: [ARROW, FAINT_ARROW],

  beforeMove(context) {
    context.snakes.forEach(({ head, heading, intent, death }, seat) => {
      if (death) return;
      const arrow = context.pieceOn(head, ARROW);
      if (arrow) {
        context.steer(seat, wayOf(arrow));
        context.takePiece(arrow);
      } else if (intent !== heading) {
        context.layPiece({ kind: FAINT_ARROW, cell: head, data: { way: intent } });
      }
    });
  },

  afterStep(context) {
    context.snakes.forEach(({ head, death }, seat) => {
      if (death) return;
      const faint = context.pieceOn(head, FAINT_ARROW);
      if (faint) context.takePiece(faint);
      const arrow = context.pieceOn(head, ARROW);
      if (!arrow) return;
      context.steer(seat, wayOf(arrow));
      context.announce(arrow, "steered");
    });
    dropOldest(context);
    settle(context);
  },

  afterStock: settle,
};

/** The way that an arrow points. */
export function wayOf({ data }: Piece): Direction {
  return data!.way as Direction;
}

function arrowsIn(context: TwistContext): Piece[] {
  return [...context.piecesOf(ARROW), ...context.piecesOf(FAINT_ARROW)];
}

function dropOldest(context: TwistContext): void {
  const { snakes } = context;
  const lying = arrowsIn(context).filter(({ cell }) => snakes.every(({ head }) => head !== cell));
  const newestFirst = lying.sort((a, b) => b.placedAt - a.placedAt || a.cell - b.cell);
  for (const arrow of newestFirst.slice(KEPT * snakes.length)) context.takePiece(arrow);
}

/** Gives each arrow the kind that it has for the coming step. One under a head keeps its own. */
function settle(context: TwistContext): void {
  const living = context.snakes.filter(({ death }) => !death);
  for (const arrow of arrowsIn(context)) {
    if (living.some(({ head }) => head === arrow.cell)) continue;
    const kind = maySteer(context, arrow, living) ? ARROW : FAINT_ARROW;
    if (kind === arrow.kind) continue;
    context.takePiece(arrow);
    context.layPiece({ ...arrow, kind });
  }
}

/** An apple on its cell could move the head elsewhere, a head that it points at can't turn back, and a reflection may get to its far side first. */
function maySteer(context: TwistContext, arrow: Piece, living: readonly SnakeView[]): boolean {
  const { board } = context;
  const next = board.next(arrow.cell, wayOf(arrow));
  const hasRoom = ({ head, length, owed }: SnakeView): boolean =>
    board.leastMoves(head, arrow.cell) > NEAR ||
    hasRoomAhead(context, arrow.cell, wayOf(arrow), length + owed);
  return context.isSeen(arrow) && context.hasRoom(arrow.cell) && context.isFree(next) &&
    !context.pieceOn(next, (kind) => isObstacle(kind) || kind.strikes) &&
    context.secondCell?.(board, arrow.cell) !== next && living.every(hasRoom);
}
