// What keeps a board supplied once the snakes have moved.
import type { FoodTraits } from "../../game/food.ts";
import { CELL, type Position, type Stage } from "../../game/position.ts";

/** The stage that lets things expire, and then runs `stock` if the board is short of apples. */
export function upkeep(stock: Stage): Stage {
  return (position) => {
    if (position.tick >= position.nextExpiry) expire(position);
    if (position.foods.length < position.rules.apples) stock(position);
  };
}

/** Places apples until there are as many as the rules ask for. With no cell for one, the game is won. */
export function placeApples(position: Position): void {
  const { foods, pieces, snakes, rules, board, occupied } = position;
  while (foods.length + pieces.heldApples < rules.apples && snakes.length > 0) {
    const cell = position.applePlacer.pick(position.occupied);
    if (cell !== undefined) placeApple(position, cell);
    else if (foods.length + pieces.heldApples > 0) return;
    else {
      const inTheWay = pieces.all.find(({ kind, cell }) =>
        !kind.isBody && board.isOpen(cell) && !(occupied[cell] & CELL.body)
      );
      if (!inTheWay) {
        position.status = "won";
        return position.report({ type: "won" });
      }
      position.takePiece(inTheWay);
    }
  }
}

/** Removes the pieces whose time is up, and moves such apples elsewhere. */
function expire(position: Position): void {
  const { foods, pieces, snakes, tick } = position;
  const { expiring } = pieces;

  for (const piece of expiring) if (piece.expiresAt <= tick) position.takePiece(piece);
  for (const food of foods.filter(({ expiresAt }) => expiresAt <= tick).reverse()) {
    // Picked while the old cell is still taken, so the apple stays only if it must.
    const elsewhere = snakes.length > 0 ? position.applePlacer.pick(position.occupied) : undefined;
    position.takeFood(food);
    placeApple(position, elsewhere ?? food.cell, food.traits);
    position.report({ type: "expired", cell: food.cell });
  }
  position.nextExpiry = [...foods, ...pieces.expiring].reduce(
    (soonest, one) => Math.min(soonest, one.expiresAt),
    Infinity,
  );
}

function placeApple(position: Position, cell: number, traits?: FoodTraits): void {
  const { rules, applePlacer, snakes } = position;
  position.putFood(
    cell,
    rules.applesExpire ? applePlacer.lifetime(cell, snakes) : Infinity,
    traits,
  );
}
