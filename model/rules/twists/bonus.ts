import type { PieceKind } from "../../game/pieces.ts";
import type { Twist } from "./twist.ts";

const GOLD: PieceKind = { name: "gold", glyph: "g", reward: { worth: 4, growth: 0 } };
const SCISSORS: PieceKind = { name: "scissors", glyph: "h", reward: { worth: 1, growth: 0 } };

/** The steps that each lasts, beyond those of the walk there. */
const GOLD_STEPS = 18;
const SCISSORS_STEPS = 24;

/** One apple in so many brings an item, if there is none. */
const ODDS = 3;

/** Scissors appear only for a snake that is this long, and then as often as gold. */
const LONG = 15;

/** No item appears so near a head that it could be taken by accident. */
const CLEARANCE = 2;

/** Now and then a short-lived item appears: gold for points, or scissors that halve the snake. */
export const bonus: Twist = {
  name: "bonus",
  stream: 5,
  kinds: [GOLD, SCISSORS],
  upsetsPlans: true,
  afterStep(context, events, random) {
    const { board, snakes } = context;
    for (const event of events) {
      if (event.type === "took" && event.kind === SCISSORS.name) {
        context.shorten(event.seat, Math.ceil(snakes[event.seat].length / 2));
      }
      if (event.type !== "ate") continue;
      const hasItem = [GOLD, SCISSORS].some((kind) => context.piecesOf(kind).length > 0);
      if (hasItem || random.below(ODDS) > 0) continue;
      const isScissors = snakes[event.seat].length >= LONG && random.below(2) === 0;
      const cell = context.pickCell(
        random,
        (one) => snakes.every(({ head }) => board.distance(head, one) > CLEARANCE),
      );
      if (cell === undefined) continue;
      const lifetime = context.longestWalk(cell) + (isScissors ? SCISSORS_STEPS : GOLD_STEPS);
      context.putPiece(isScissors ? SCISSORS : GOLD, cell, undefined, lifetime);
    }
  },
};
