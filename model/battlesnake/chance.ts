// What Battlesnake leaves to chance: the starts, new food and hazards. The draws are Snake's own.
import { DIRECTIONS, type Point } from "../geometry.ts";
import { InputError } from "../input_error.ts";
import { Snake } from "../snake.ts";
import { CELL, type Position } from "../step/position.ts";
import { HAZARD } from "./turn.ts";

/** In percent. */
const FOOD_CHANCE = 14;

/** The turns between one line of hazards and the next. */
export const SHRINK_TURNS = 25;

const START_LENGTH = 3;

/** Puts the snakes, and their first food, on an empty board. */
export function layOut(position: Position, seats: number): void {
  const { board, generators: [random] } = position, { width, height } = board;
  const isRegular = width === height && width >= 7, middle = width >> 1, far = width - 2;
  const shuffled = (cells: number[]): number[] =>
    [...cells].map(() => cells.splice(random.below(cells.length), 1)[0]);
  const at = (...points: Point[]): number[] =>
    shuffled(points.map((point) => board.cellAt(...point)));
  const groups = isRegular
    ? [
      at([1, 1], [1, far], [far, 1], [far, far]),
      at([1, middle], [middle, 1], [middle, far], [far, middle]),
    ]
    : [cellsWhere(position, (x, y) => (x + y) % 2 === 0)];
  const spots = random.below(2) ? groups.flat() : groups.reverse().flat();
  if (spots.length < seats) {
    throw new InputError(`${width}x${height}: there is no room for ${seats} snakes.`);
  }
  for (let seat = 0; seat < seats; seat++) {
    const [cell] = spots.splice(isRegular ? 0 : random.below(spots.length), 1);
    position.snakes.push(new Snake([cell], "N", START_LENGTH - 1));
    position.occupied[cell] = CELL.body;
  }
  if (!isRegular) return position.snakes.forEach(() => addFood(position));
  for (const { head } of seats <= 4 || width >= 11 ? position.snakes : []) {
    const [x, y] = board.pointOf(head),
      isFarther = (to: number, from: number): boolean =>
        from !== middle && Math.abs(to - middle) > Math.abs(from - middle);
    const options = [-1, 1].flatMap((dx) => [-1, 1].map((dy): Point => [x + dx, y + dy])).filter((
      [toX, toY],
    ) =>
      (isFarther(toX, x) || isFarther(toY, y)) &&
      (toX % (width - 1) > 0 || toY % (width - 1) > 0) &&
      position.isEmpty(board.cellAt(toX, toY))
    );
    position.putFood(board.cellAt(...options[random.below(options.length)]), Infinity);
  }
  position.putFood(board.cellAt(middle, middle), Infinity);
}

/** Adds food if there is none, and otherwise sometimes. */
export function spawnFood(position: Position): void {
  if (position.foods.length === 0 || position.generators[0].below(100) < FOOD_CHANCE) {
    addFood(position);
  }
}

/** Every so many turns, makes the outermost safe line of one side a hazard. */
export function shrink(position: Position): void {
  const { board, tick, occupied, generators: [random] } = position;
  if (tick % SHRINK_TURNS > 0) return;
  const safe = cellsWhere(position, (x, y) => !(occupied[board.cellAt(x, y)] & CELL.piece));
  const side = random.below(4), axis = side >> 1;
  const [first, last] = [safe[0], safe.at(-1)!].map((cell) => board.pointOf(cell)[axis]);
  for (const cell of first < last ? safe : []) {
    if (board.pointOf(cell)[axis] !== (side % 2 ? first : last)) continue;
    position.putPiece({ kind: HAZARD, cell, placedAt: tick, expiresAt: Infinity });
  }
  if (first < last) {
    position.report({
      type: "appeared",
      kind: HAZARD.name,
      cell: side % 2 ? safe[0] : safe.at(-1)!,
    });
  }
}

function addFood(position: Position): void {
  const { board, occupied, snakes, generators: [random] } = position;
  const beside = snakes.flatMap(({ head, death }) =>
    death ? [] : DIRECTIONS.map((way) => board.next(head, way))
  );
  const cells = cellsWhere(position, (x, y) => !(occupied[board.cellAt(x, y)] & ~CELL.piece))
    .filter((cell) => !beside.includes(cell));
  if (cells.length > 0) position.putFood(cells[random.below(cells.length)], Infinity);
}

function cellsWhere(position: Position, test: (x: number, y: number) => boolean): number[] {
  const { width, height, size } = position.board, cells: number[] = [];
  position.effort += size >> 2;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (test(x, y)) cells.push(y * width + x);
  }
  return cells;
}
