import { type Direction, DIRECTIONS, opposite } from "../../base/geometry.ts";
import type { Random } from "../../base/random.ts";
import type { Piece, PieceKind } from "../../game/pieces.ts";
import {
  cellsAnywhere,
  cellsNear,
  hasDetour,
  isFairPlace,
  isGround,
  isOnTheWay,
  newApples,
} from "./placing.ts";
import { type Twist, withTimeToWork } from "./twist.ts";
import type { TwistContext } from "./twist_context.ts";

declare module "../../game/food.ts" {
  interface FoodTraits {
    /** Whether it has come out of a crate. */
    readonly wasCrated?: true;
  }
}

/** It remembers the first `push` of its shortest way to a target. */
const CRATE: PieceKind = {
  name: "crate",
  glyph: "c",
  blocks: true,
  meet: () => "push",
  leadsToApple: ({ data }, heading) => heading === data!.push,
};

const TARGET: PieceKind = { name: "target", glyph: "t", isFlat: true, holdsApple: true };

/** The moves from a new crate to its target. */
const APART = [2, 5] as const;

/** The cells searched for a crate's way. One that is farther than that from a target is lost. */
const SEARCH_CELLS = 250;

/** A crate that nobody pushes is looked at once in so many steps, in case something is in its way. */
const CHECK_STEPS = 8;

/** Any crate on any target turns into an apple. One that is stuck breaks, and another appears. */
export const crates: Twist = {
  name: "crates",
  stream: 10,
  kinds: [CRATE, TARGET],
  since: 4,
  upsetsPlans: true,
  rules: withTimeToWork,

  afterStep(context, events) {
    const pushed = events.flatMap((event) => event.type === "pushed" ? [event.cell] : []);
    const bumped = events.flatMap((event) => event.type === "blocked" ? [event.at] : []);
    for (const crate of context.piecesOf(CRATE)) {
      const { cell } = crate;
      const target = context.pieceOn(cell, TARGET);
      if (target) {
        context.takePiece(target);
        context.releaseApple(crate, { wasCrated: true });
      } else if (bumped.includes(cell)) smash(context, crate);
      else if (pushed.includes(cell) || context.tick % CHECK_STEPS === 0) {
        const push = firstPush(context, cell, (one) => !!context.pieceOn(one, TARGET));
        if (push && hasDetour(context, cell)) context.changePiece(crate, { data: { push } });
        else smash(context, crate);
      }
    }
  },

  afterStock(context, random) {
    for (const food of newApples(context).filter(({ traits }) => !traits?.wasCrated)) {
      for (const target of [food.cell, ...cellsAnywhere(context, random).slice(0, 4)]) {
        const crate = isOnTheWay(context, target) && crateFor(context, random, target);
        if (!crate) continue;
        context.takeFood(food);
        context.putPiece(TARGET, target);
        context.putPiece(CRATE, crate.cell, { push: crate.push });
        break;
      }
    }
  },
};

function crateFor(
  context: TwistContext,
  random: Random,
  target: number,
): { cell: number; push: Direction } | undefined {
  for (const cell of cellsNear(context, random, target, APART)) {
    const push = isFairPlace(context, cell) && firstPush(context, cell, (one) => one === target);
    if (push) return { cell, push };
  }
}

/** Removes a crate and the target nearest to it, which leaves the board an apple short. */
function smash(context: TwistContext, crate: Piece): void {
  const far = ({ cell }: Piece): number => context.board.distance(cell, crate.cell);
  context.takePiece(context.piecesOf(TARGET).reduce((a, b) => far(b) < far(a) ? b : a));
  context.takePiece(crate);
  context.announce(crate, "broke");
}

/** How the fewest pushes to a target begin. Each needs ground behind the crate, for the head. */
function firstPush(
  context: TwistContext,
  from: number,
  isTarget: (cell: number) => boolean,
): Direction | undefined {
  const { board } = context;
  const first = new Map<number, Direction | undefined>([[from, undefined]]);
  const isClear = (cell: number): boolean => cell === from || isGround(context, cell);
  for (const [cell, begun] of first) {
    for (const way of first.size < SEARCH_CELLS ? DIRECTIONS : []) {
      const next = board.next(cell, way);
      if (first.has(next) || !isClear(next) || !isClear(board.next(cell, opposite(way)))) continue;
      if (isTarget(next)) return begun ?? way;
      // It would break against an apple or a key.
      if (context.hasRoom(next) || !context.isFree(next)) first.set(next, begun ?? way);
    }
  }
}
