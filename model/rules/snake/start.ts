// Where snakes start on a level.
import { type Direction, DIRECTIONS, opposite, type Point } from "../../base/geometry.ts";
import { InputError } from "../../base/input_error.ts";
import { Board } from "../../game/board.ts";
import type { Position } from "../../game/position.ts";
import { largestRegion } from "../../game/regions.ts";
import { Snake } from "../../game/snake.ts";
import { Wall } from "../../game/wall.ts";
import type { Start, StartingBoard } from "../rule_set.ts";

/** The free cells that a start should have in front of it. */
const ROOM_AHEAD = 3;

/** Where several snakes start, in sixths of the board: in pairs, opposite each other. */
const RING: readonly Start[] = [
  { x: 1, y: 4, heading: "N" },
  { x: 5, y: 2, heading: "S" },
  { x: 2, y: 1, heading: "E" },
  { x: 4, y: 5, heading: "W" },
  { x: 2, y: 4, heading: "N" },
  { x: 4, y: 2, heading: "S" },
];

/** Puts the snakes on their starts, moved on by `shift` seats. */
export function placeSnakes(
  position: Position,
  level: StartingBoard,
  seats: number,
  shift: number,
): void {
  const { board, rules: { startLength } } = position;
  const starts = startsOn(board, level, seats);
  // No body may lie on a head, or in the way of a rival.
  const taken = new Set(starts.flatMap(({ x, y, heading }) => {
    const head = board.cellAt(x, y);
    return [head, ...line(board, head, heading, seats > 1 ? ROOM_AHEAD : 0)];
  }));
  const snakes = starts.map((start) => snakeOn(board, start, startLength, taken));
  for (let seat = 0; seat < seats; seat++) position.putSnake(snakes[(seat + shift) % seats]);
}

/** A snake that lies straight behind its start, as far as there is room, and is owed the rest. Its cells join `taken`. */
export function snakeOn(
  board: Board,
  { x, y, heading }: Start,
  length: number,
  taken: Set<number>,
): Snake {
  const head = board.cellAt(x, y);
  const behind = line(board, head, opposite(heading), length - 1, taken);
  for (const cell of behind) taken.add(cell);
  return new Snake([head, ...behind], heading, length - 1 - behind.length);
}

/** The level's own starts, then as many more as are needed. None is on an obstacle. */
export function startsAvoiding(
  obstacles: readonly Point[],
  board: Board,
  level: StartingBoard,
  seats: number,
): Start[] {
  const starts = startsOn(board, level, seats);
  const isClear = starts.every((start) =>
    obstacles.every(([x, y]) => x !== start.x || y !== start.y)
  );
  if (isClear) return starts;
  const walls = [...board.walls, ...obstacles.map(([x, y]) => new Wall(x, y, x, y))];
  return startsOn(new Board({ ...board, walls }), level, seats);
}

function startsOn(board: Board, level: StartingBoard, seats: number): Start[] {
  // One start marks where a lone snake goes; it would make a lopsided duel.
  const starts = seats > 1 && level.starts.length < 2 ? [] : level.starts.slice(0, seats);
  if (starts.length === seats) return starts;
  const middle: Point = [board.width >> 1, board.height >> 1];
  const centre = board.cellAt(...middle);
  const region = largestRegion(board, centre);
  if (seats === 1 && region[0] === centre && board.isOpen(board.next(centre, "N"))) {
    return [{ x: middle[0], y: middle[1], heading: "N" }];
  }
  while (starts.length < seats) {
    const { x, y, heading } = RING[starts.length % RING.length];
    const wish: Start = seats === 1
      ? { x: middle[0], y: middle[1], heading: "N" }
      : { x: sixths(board.width, x), y: sixths(board.height, y), heading };
    const start = nearestStart(board, region, wish, lanes(board, starts));
    if (!start) throw new InputError(`${level.name}: there is no room for ${seats} snakes.`);
    starts.push(start);
  }
  return starts;
}

/** Measured from the nearer edge, so that opposite starts mirror each other exactly. */
function sixths(side: number, share: number): number {
  return share < 3 ? Math.floor(side * share / 6) : side - 1 - Math.floor(side * (6 - share) / 6);
}

/** The cells that the starts so far need: their own, and those just ahead and behind. */
function lanes(board: Board, starts: readonly Start[]): Set<number> {
  return new Set(starts.flatMap(({ x, y, heading }) => {
    const head = board.cellAt(x, y);
    return [
      head,
      ...line(board, head, heading, ROOM_AHEAD),
      ...line(board, head, opposite(heading), ROOM_AHEAD),
    ];
  }));
}

/** Most room ahead decides, then nearness to the wish, then its heading, then row order. */
function nearestStart(
  board: Board,
  region: Int32Array,
  wish: Start,
  taken: ReadonlySet<number>,
): Start | undefined {
  const headings = [wish.heading, ...DIRECTIONS.filter((other) => other !== wish.heading)];
  const target = board.cellAt(wish.x, wish.y);
  let best: { cell: number; room: number; distance: number; rank: number } | undefined;
  for (const cell of region) {
    const distance = board.distance(cell, target);
    if (best?.room === ROOM_AHEAD && distance > best.distance || taken.has(cell)) continue;
    for (let rank = 0; rank < 4; rank++) {
      const room = line(board, cell, headings[rank], ROOM_AHEAD, taken).length;
      const gain = !best ||
        (room - best.room || best.distance - distance || best.rank - rank || best.cell - cell) > 0;
      if (gain) best = { cell, room, distance, rank };
    }
  }
  if (!best) return undefined;
  const [x, y] = board.pointOf(best.cell);
  return { x, y, heading: headings[best.rank] };
}

/** Up to `limit` open cells in a straight line from `origin`, not counting it. */
function line(
  board: Board,
  origin: number,
  direction: Direction,
  limit: number,
  taken?: ReadonlySet<number>,
): number[] {
  const cells: number[] = [];
  for (let cell = board.next(origin, direction); cells.length < limit;) {
    if (!board.isOpen(cell) || cell === origin || taken?.has(cell)) break;
    cells.push(cell);
    cell = board.next(cell, direction);
  }
  return cells;
}
