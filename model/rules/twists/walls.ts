import { DIRECTIONS } from "../../base/geometry.ts";
import type { PieceKind } from "../../game/pieces.ts";
import { clearOfHeads, hasDetour, isGround, obstaclesBeside } from "./placing.ts";
import type { Twist } from "./twist.ts";
import type { TwistContext } from "./twist_context.ts";

const WALL: PieceKind = { name: "wall", glyph: "X", blocks: true };

/** The cells within which a wall's neighbours must find each other again. */
const DETOUR_CELLS = 60;

/** Every second apple leaves a wall cell, which seals nothing off and makes no dead end. */
export const walls: Twist = {
  name: "walls",
  stream: 3,
  kinds: [WALL],
  upsetsPlans: true,
  afterStep(context, events, random) {
    for (const event of events) {
      if (event.type !== "ate" || context.snakes[event.seat].apples % 2 === 1) continue;
      const isFar = clearOfHeads(context);
      const isClear = (one: number): boolean =>
        isFar(one) && obstaclesBeside(context, one).length === 0;
      // One that stands alone leaves a way round it on both sides, so those come first.
      const cell = context.pickCell(random, (one) => isClear(one) && standsAlone(context, one)) ??
        context.pickCell(random, (one) => isClear(one) && hasDetour(context, one, DETOUR_CELLS));
      if (cell !== undefined) context.putWall(WALL, cell);
    }
  },
};

/** Whether the eight cells round one are open, and make a ring. */
function standsAlone(context: TwistContext, cell: number): boolean {
  const { board } = context;
  return DIRECTIONS.every((way, index) => {
    const turn = DIRECTIONS[(index + 1) % 4];
    const a = board.next(cell, way);
    const b = board.next(cell, turn);
    if (!board.isOpen(a) || !board.isOpen(b)) return false;
    const corner = board.next(a, turn);
    return isGround(context, corner) && corner === board.next(b, way) &&
      new Set([cell, a, b, corner]).size === 4;
  });
}
