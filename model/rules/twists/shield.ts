import { type Direction, DIRECTIONS, opposite } from "../../base/geometry.ts";
import type { Food } from "../../game/food.ts";
import type { Piece, PieceKind } from "../../game/pieces.ts";
import {
  cellsAnywhere,
  freePair,
  isFairPlace,
  isGround,
  isOnTheWay,
  newApples,
} from "./placing.ts";
import type { Twist } from "./twist.ts";
import type { TwistContext } from "./twist_context.ts";

declare module "../../game/food.ts" {
  interface FoodTraits {
    /** The `pair` of its shield. */
    readonly shield?: number;
  }
}

/** It lies on its apple, and remembers the sides that are `open`, as in "NE". */
const SHIELD: PieceKind = {
  name: "shield",
  glyph: "D",
  meet: (piece, heading) => openSides(piece).includes(opposite(heading)) ? "pass" : "die",
};

/** The sides from which a shielded apple can be entered. */
export function openSides({ data }: Piece): Direction[] {
  return [...data!.open as string] as Direction[];
}

/** An apple is open on one side or two. A shield that could not be got round falls. */
export const shield: Twist = {
  name: "shield",
  stream: 12,
  kinds: [SHIELD],
  since: 4,
  upsetsPlans: true,
  rules: (base) => ({ ...base, applesExpire: false }),

  afterStep(context) {
    const foods = new Map<unknown, Food>(context.foods.map((food) => [food.traits?.shield, food]));
    for (const piece of context.piecesOf(SHIELD)) {
      const food = foods.get(piece.data!.pair);
      const open = openSides(piece);
      if (!food || !canBeEntered(context, piece.cell, open)) context.takePiece(piece);
      else if (food.cell !== piece.cell) follow(context, piece, food);
    }
  },

  afterStock(context, random) {
    for (const food of newApples(context).filter(({ traits }) => traits?.shield === undefined)) {
      // One that has been earned stays where it is, with a shield or without.
      const mayMove = !food.traits?.isEarned;
      const cell = [food.cell, ...mayMove ? cellsAnywhere(context, random) : []]
        .find((one) => isOnTheWay(context, one) && isFairPlace(context, one));
      if (cell === undefined) continue;
      const sides = DIRECTIONS.filter((side) => canBeEntered(context, cell, [side]));
      const first = sides[random.below(sides.length)];
      const second = random.below(3) === 0 ? sides[random.below(sides.length)] : first;
      const open = DIRECTIONS.filter((side) => side === first || side === second).join("");
      const pair = freePair(context.foods.map(({ traits }) => traits?.shield));
      context.changeFood(food, { shield: pair }, cell);
      context.putPiece(SHIELD, cell, { pair, open });
    }
  },
};

function canBeEntered(context: TwistContext, cell: number, open: readonly Direction[]): boolean {
  return open.some((side) => {
    const beside = context.board.next(cell, side);
    return beside !== cell && isGround(context, beside);
  });
}

/** Moves a shield to where its apple has gone; or if that is no fair place, brings the apple back. */
function follow(context: TwistContext, piece: Piece, food: Food): void {
  const { cell } = food;
  context.takePiece(piece);
  const isFair = canBeEntered(context, cell, openSides(piece)) && isOnTheWay(context, cell) &&
    isFairPlace(context, cell);
  if (!isFair) context.changeFood(food, { flight: undefined }, piece.cell);
  context.layPiece(isFair ? { ...piece, cell } : piece);
}
