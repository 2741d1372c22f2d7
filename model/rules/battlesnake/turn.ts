// A turn of Battlesnake, as stages. A stacked tail is growth that is owed, and health is the time
// that a snake has left to eat in.
import { OFF_BOARD } from "../../game/board.ts";
import type { PieceKind } from "../../game/pieces.ts";
import { CELL, type Crash, type Position } from "../../game/position.ts";

/** A snake's health after eating. */
export const FULL_HEALTH = 100;

/** The health that ending a move on a hazard costs. */
export const HAZARD_DAMAGE = 14;

/** A cell that costs health to end a move on. */
export const HAZARD: PieceKind = { name: "hazard", glyph: "~" };

/** Frees the cell of each tail that is not stacked. It moves even if its snake eats. */
export function dropTails({ snakes, occupied }: Position): void {
  for (const { death, owed, tail } of snakes) {
    if (!death && owed === 0) occupied[tail] &= ~CELL.body;
  }
}

/** Feeds each head that is on food, and hurts each other that is on a hazard. */
export function feedOrHurt(position: Position): void {
  const { snakes, targets, occupied, tick } = position;
  snakes.forEach((snake, seat) => {
    const cell = targets[seat];
    if (occupied[cell] & CELL.food) {
      snake.fedAt = tick;
      snake.score = ++snake.apples;
      position.report({ type: "ate", seat, cell, points: 1 });
    } else if (occupied[cell] & CELL.piece) snake.fedAt -= HAZARD_DAMAGE;
  });
  for (const food of position.foods.filter(({ cell }) => targets.includes(cell))) {
    position.takeFood(food);
  }
}

/** Removes the snakes that have no health or have left the board. They block nobody. */
export function eliminateSpent(position: Position): void {
  const { snakes, targets, tick } = position;
  eliminateEach(position, (seat) => {
    if (tick - snakes[seat].fedAt >= FULL_HEALTH) return { cause: "hunger" };
    return targets[seat] === OFF_BOARD ? { cause: "edge" } : undefined;
  });
}

/** Removes each snake whose head is on a body, or on a head that is no shorter. */
export function eliminateCollided(position: Position): void {
  const { snakes, targets, occupied } = position;
  const lengthOf = (seat: number): number => snakes[seat].length + snakes[seat].owed;
  eliminateEach(position, (seat) => {
    const cell = targets[seat];
    // Heads on one cell have all eaten or all not, so feeding changes no comparison.
    const by = occupied[cell] & CELL.body
      ? snakes.findIndex((snake) => !snake.death && snake.cells().includes(cell))
      : targets.findIndex((other, rival) =>
        rival !== seat && other === cell && lengthOf(rival) >= lengthOf(seat)
      );
    if (by < 0) return undefined;
    return by === seat ? { cause: "self" } : { cause: "snake", by };
  });
}

/** Moves the survivors. One that has eaten stacks its new tail. */
export function advance({ snakes, targets, occupied, tick }: Position): void {
  snakes.forEach((snake, seat) => {
    if (snake.death) return;
    snake.aim();
    snake.advance(targets[seat]);
    occupied[snake.head] |= CELL.body;
    if (snake.fedAt === tick) snake.owed++;
  });
}

/** Clears the food, restores all health, and grows each snake whose tail is not stacked. */
export function constrict(position: Position): void {
  for (const food of [...position.foods]) position.takeFood(food);
  for (const snake of position.snakes.filter(({ death }) => !death)) {
    snake.fedAt = position.tick;
    snake.owed ||= 1;
  }
}

/** Ends a game whose only snake covers the board. Battlesnake's own engine would let it die. */
export function winIfFull(position: Position): void {
  if (position.snakes[0].length < position.board.size) return;
  position.status = "won";
  position.report({ type: "won" });
}

/** Judges every living snake against the same position, and only then removes any. */
function eliminateEach(position: Position, judge: (seat: number) => Crash | undefined): void {
  position.snakes.map((snake, seat) => snake.death ? undefined : judge(seat)).forEach(
    (crash, seat) => {
      if (!crash) return;
      position.snakes[seat].aim();
      position.eliminate(seat, crash);
    },
  );
}
