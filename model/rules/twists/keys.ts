import type { PieceKind } from "../../game/pieces.ts";
import { cellsAnywhere, freePair, isFairPlace, isOnTheWay, newApples } from "./placing.ts";
import { type Twist, withTimeToWork } from "./twist.ts";

const BOX: PieceKind = { name: "box", glyph: "B", blocks: true, holdsApple: true };

const KEY: PieceKind = {
  name: "key",
  glyph: "k",
  reward: { worth: 0, growth: 0 },
  leadsToApple: () => true,
};

/** With fewer boxes there is no order to choose. */
const LEAST_BOXES = 3;

/** A key lies this far from its box if it can, so that there is a way back to plan. */
const APART = 5;

/** Each apple is in a box until the key with the same `pair` is picked up. */
export const keys: Twist = {
  name: "keys",
  stream: 9,
  kinds: [BOX, KEY],
  since: 5,
  upsetsPlans: true,
  rules: (base) => withTimeToWork({ ...base, apples: Math.max(LEAST_BOXES, base.apples) }),

  afterStep(context, events) {
    if (!events.some((event) => event.type === "took" && event.kind === KEY.name)) return;
    const locked = new Set(context.piecesOf(KEY).map(({ data }) => data!.pair));
    for (const box of context.piecesOf(BOX)) {
      if (!locked.has(box.data!.pair)) context.releaseApple(box);
    }
  },

  afterStock(context, random) {
    // An apple that has come out of anything has been earned.
    for (const food of newApples(context).filter(({ traits }) => !traits)) {
      const box = [food.cell, ...cellsAnywhere(context, random)]
        .find((cell) => isOnTheWay(context, cell) && isFairPlace(context, cell));
      if (box === undefined) continue;
      const spots = cellsAnywhere(context, random)
        .filter((cell) => cell !== box && isOnTheWay(context, cell));
      const key = spots.find((cell) => context.board.distance(cell, box) >= APART) ?? spots[0];
      if (key === undefined) continue;
      const data = { pair: freePair(context.piecesOf(BOX).map(({ data }) => data!.pair)) };
      context.takeFood(food);
      context.putPiece(BOX, box, data);
      context.putPiece(KEY, key, data);
    }
  },
};
