// What Battlesnake leaves to chance: the starts, new food and hazards. The draws are Snake's own.
import { DIRECTIONS, type Point } from "../../base/geometry.ts";
import { InputError } from "../../base/input_error.ts";
import { CELL, type Position } from "../../game/position.ts";
import { Snake } from "../../game/snake.ts";
import { Wall } from "../../game/wall.ts";
import { HAZARD } from "./turn.ts";

/** In percent. */
const FOOD_CHANCE = 14;

/** The turns between one line of hazards and the next. */
export const SHRINK_TURNS = 25;

const START_LENGTH = 3;

/** Puts the snakes, and their first food, on an empty board. */
export function layOut(position: Position, seats: number): void {
  const { board, generators: [random] } = position;
  const { width, height } = board;
  const isRegular = width === height && width >= 7;
  const middle = width >> 1;
  const far = width - 2;
  const shuffled = (cells: number[]): number[] =>
    [...cells].map(() => cells.splice(random.below(cells.length), 1)[0]);
  const at = (...points: Point[]): number[] =>
    shuffled(points.map((point) => board.cellAt(...point)));
  const groups = isRegular
    ? [
      at([1, 1], [1, far], [far, 1], [far, far]),
      at([1, middle], [middle, 1], [middle, far], [far, middle]),
    ]
    : [evenCells(position)];
  const spots = random.below(2) ? groups.flat() : groups.reverse().flat();
  if (spots.length < seats) {
    throw new InputError(`${width}x${height}: there is no room for ${seats} snakes.`);
  }
  for (let seat = 0; seat < seats; seat++) {
    const [cell] = spots.splice(isRegular ? 0 : random.below(spots.length), 1);
    position.putSnake(new Snake([cell], "N", START_LENGTH - 1));
  }
  if (!isRegular) return position.snakes.forEach(() => addFood(position));
  for (const { head } of seats <= 4 || width >= 11 ? position.snakes : []) {
    const [x, y] = board.pointOf(head);
    const isFarther = (to: number, from: number): boolean =>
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
  const { board, tick, generators: [random] } = position;
  if (tick % SHRINK_TURNS > 0) return;
  const grid = position.scan();
  const isSafe = (contents: number): boolean => !(contents & CELL.piece);
  const corners = [grid.findIndex(isSafe), grid.findLastIndex(isSafe)];
  const [[left, top], [right, bottom]] = corners.map((cell) => board.pointOf(cell));
  const line = [
    new Wall(right, top, right, bottom),
    new Wall(left, top, left, bottom),
    new Wall(left, bottom, right, bottom),
    new Wall(left, top, right, top),
  ];
  const side = random.below(line.length);
  const isLastLine = side < 2 ? left === right : top === bottom;
  if (isLastLine) return;
  const { x1, y1, x2, y2 } = line[side];
  for (let y = y1; y <= y2; y++) {
    for (let x = x1; x <= x2; x++) {
      position.putPiece({
        kind: HAZARD,
        cell: board.cellAt(x, y),
        placedAt: tick,
        expiresAt: Infinity,
      });
    }
  }
  position.report({ type: "appeared", kind: HAZARD.name, cell: corners[1 - side % 2] });
}

/** Puts food on a random cell that has no snake or food, and is beside no head. */
function addFood(position: Position): void {
  const { board, snakes, generators: [random] } = position;
  const taken = position.scan().slice();
  for (const { head } of snakes.filter(({ death }) => !death)) {
    for (const way of DIRECTIONS) taken[board.next(head, way)] = CELL.body;
  }
  let free = 0;
  for (let cell = 0; cell < taken.length; cell++) if (!(taken[cell] & ~CELL.piece)) free++;
  if (free === 0) return;
  let cell = -1;
  for (let left = random.below(free); left >= 0;) if (!(taken[++cell] & ~CELL.piece)) left--;
  position.putFood(cell, Infinity);
}

/** The cells of one colour, were the board a chessboard. */
function evenCells(position: Position): number[] {
  const { width } = position.board;
  const cells: number[] = [];
  position.scan().forEach((_, cell) => {
    if ((cell % width + Math.floor(cell / width)) % 2 === 0) cells.push(cell);
  });
  return cells;
}
