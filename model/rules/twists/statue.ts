import type { Piece, PieceKind } from "../../game/pieces.ts";
import { allCanEscape } from "./escape.ts";
import { hasBite, hasDetour, isGround, obstaclesBeside } from "./placing.ts";
import type { Twist } from "./twist.ts";
import type { TwistContext } from "./twist_context.ts";

/** Under a body, where it will leave stone. */
export const CLAY: PieceKind = { name: "clay", glyph: ",", isFlat: true };

/** It remembers the `apples` that are still to be eaten before it crumbles. */
export const STONE: PieceKind = { name: "stone", glyph: "#", blocks: true };

/** The apples that a stone lasts, for each snake in the game. */
export const LIFETIME = 3;

/** The way round a stone is found within so many cells. So a long statue has doorways, and makes no maze. */
const WAY_ROUND = 50;

/** The cells that are judged in one step, for each snake. Judging one takes a search. */
const JUDGED = 3;

/**
 * The cells that a snake is on when it eats turn to stone once it has left them, where that is fair. Clay
 * that must wait ages as its stone would.
 */
export const statue: Twist = {
  name: "statue",
  stream: 14,
  kinds: [CLAY, STONE],
  since: 5,
  upsetsPlans: true,

  afterStep(context, events) {
    const { snakes } = context;
    for (const event of events) {
      if (event.type !== "ate") continue;
      ageStones(context);
      ageClay(context);
      for (const cell of snakes[event.seat].cells().reverse()) {
        const old = context.pieceOn(cell, CLAY);
        if (old) context.takePiece(old);
        context.layPiece({
          kind: CLAY,
          cell,
          data: { apples: LIFETIME * snakes.length },
        });
      }
    }
    if (hasBite(context)) return;
    const living = snakes.filter(({ death }) => !death);
    // It sets where a body has been, and so surprises nobody. It waits only for a head that is beside it.
    const isClear = (cell: number): boolean =>
      living.every(({ head }) => !context.board.directionTo(head, cell));
    const ready = context.piecesOf(CLAY).filter(({ cell }) =>
      !context.hasBody(cell) && isClear(cell)
    );
    for (const clay of ready.slice(0, JUDGED * snakes.length)) judge(context, clay);
  },
};

function applesLeft({ data }: Piece): number {
  return Number(data!.apples);
}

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

function ageClay(context: TwistContext): void {
  for (const clay of [...context.piecesOf(CLAY)]) {
    const apples = applesLeft(clay) - 1;
    if (apples > 0) context.changePiece(clay, { data: { apples } });
    else context.takePiece(clay);
  }
}

/** Clay that has no room crumbles. Clay that would leave a snake no way on goes to the back of the queue. */
function judge(context: TwistContext, clay: Piece): void {
  const { cell } = clay;
  const apples = applesLeft(clay);
  context.takePiece(clay);
  if (!hasRoomForStone(context, cell, apples)) return;
  context.layPiece(
    allCanEscape(context, cell, (one) => one === cell)
      ? { kind: STONE, cell, data: { apples } }
      : clay,
  );
}

/** A stone cuts no cell off and makes no dead end, now or once the older stones beside it have crumbled. */
function hasRoomForStone(context: TwistContext, cell: number, apples: number): boolean {
  const beside = obstaclesBeside(context, cell);
  if (!context.isEmpty(cell) || beside.some(({ kind }) => kind !== STONE)) return false;
  const earlier = new Set(context.piecesOf(STONE).map(applesLeft).filter((left) => left < apples));
  const isOpenAfter = (eaten: number) => (one: number): boolean => {
    const stone = context.pieceOn(one, STONE);
    return stone ? applesLeft(stone) <= eaten : isGround(context, one);
  };
  return [0, ...earlier].every((eaten) => hasDetour(context, cell, WAY_ROUND, isOpenAfter(eaten)));
}
