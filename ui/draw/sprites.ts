// The snake and the apple of the Retro LCD theme, in whole pixels.
import type { Board } from "../../model/board.ts";
import { DIRECTIONS, OFFSETS, type Point } from "../../model/geometry.ts";
import type { SnakeView } from "../../model/snake.ts";
import type { Palette, Skin } from "./palette.ts";
import { angleOf, centreOf, type Pen, placed } from "./shapes.ts";

/** The pixels along a cell's side. */
export const DOTS = 5;

/** Each sprite is its rows. `#` is ink, and `o` is a pixel left light. All face east. */
const APPLE = "...#. .##.. ##### ##### .###.", STALE_APPLE = "...#. .##.. #...# #...# .###.";
const HEAD = ".###. ##o## ##### ##o## .###.", BITING_HEAD = ".#### ##o#. ###.. ##o#. .####";
const TAIL = "..... ...## .#### ...## .....";

/** A portal is hollow, and each pair has another hole. */
const PORTALS = [
  ".###. #ooo# #o#o# #ooo# .###.",
  "..#.. .#o#. #ooo# .#o#. ..#..",
  "##### #ooo# #ooo# #ooo# #####",
  "##.## #ooo# .ooo. #ooo# ##.##",
  "..#.. .#o#. .#o#. #ooo# #####",
  ".###. #ooo# ##### #ooo# .###.",
];

/** The middle of a body cell, for each pattern. */
const BACKS = [
  "### #o# ###",
  "#o# #o# #o#",
  "### ooo ###",
  "### oo# ###",
  "#o# o#o #o#",
  "o#o ### o#o",
];

function stamp(pen: Pen, sprite: string, at: Point, angle: number, ink: string, light = ink): void {
  const rows = sprite.split(" "), half = rows.length / 2;
  placed(pen, at, angle, 1 / DOTS, () =>
    rows.forEach((row, y) =>
      [...row].forEach((dot, x) => {
        if (dot === ".") return;
        pen.fillStyle = dot === "#" ? ink : light;
        pen.fillRect(x - half, y - half, 1, 1);
      })
    ));
}

/** An apple, which is hollow when it is about to move. */
export function drawSpriteApple(pen: Pen, at: Point, isStale: boolean, palette: Palette): void {
  stamp(pen, isStale ? STALE_APPLE : APPLE, at, 0, palette.apple);
}

/** One end of a portal. */
export function drawSpritePortal(pen: Pen, at: Point, pair: number, palette: Palette): void {
  stamp(pen, PORTALS[pair % PORTALS.length], at, 0, palette.night, palette.eye);
}

/** Adds to a path the pixels of the cells of a body between two places in it. */
function addBody(path: Path2D, board: Board, snake: SnakeView, from: number, to: number): void {
  const dot = 1 / DOTS;
  for (let index = from; index < to; index++) {
    const cell = snake.at(index), [x, y] = board.pointOf(cell);
    path.rect(x + dot, y + dot, 3 * dot, 3 * dot);
    for (const other of [index - 1, index + 1]) {
      const way = other >= 0 && other < snake.length && board.directionTo(cell, snake.at(other));
      if (!way) continue;
      const [dx, dy] = OFFSETS[way];
      path.rect(x + dot * (1 + dx), y + dot * (1 + dy), 3 * dot, 3 * dot);
    }
  }
}

/** The same for the light pixels of a pattern, which lies along the way that each cell leads. */
function addPattern(path: Path2D, board: Board, snake: SnakeView, pattern: number): void {
  const lights = lightsOf(BACKS[pattern]);
  for (let index = 1; index < snake.length - 1; index++) {
    const [x, y] = board.pointOf(snake.at(index)),
      isUpright = board.pointOf(snake.at(index - 1))[0] === x;
    for (const [along, across] of lights) {
      const [dx, dy] = isUpright ? [across, along] : [along, across];
      path.rect(x + (1 + dx) / DOTS, y + (1 + dy) / DOTS, 1 / DOTS, 1 / DOTS);
    }
  }
}

/** A snake on its cells. */
export function drawSpriteSnake(
  pen: Pen,
  board: Board,
  snake: SnakeView,
  isBiting: boolean,
  { body, marks, pattern }: Skin,
): void {
  const { length, head, tail, heading } = snake, back = new Path2D(), lights = new Path2D();
  addBody(back, board, snake, 0, Math.max(1, length - 1));
  addPattern(lights, board, snake, pattern);
  for (const [colour, path] of [[body, back], [marks, lights]] as const) {
    pen.fillStyle = colour;
    pen.fill(path);
  }
  if (length > 1) {
    const way = board.directionTo(tail, snake.at(length - 2)) ?? DIRECTIONS[0];
    stamp(pen, TAIL, centreOf(board, tail), angleOf(way), body);
  }
  stamp(pen, HEAD, centreOf(board, head), angleOf(heading), marks);
  stamp(pen, isBiting ? BITING_HEAD : HEAD, centreOf(board, head), angleOf(heading), body, marks);
}

/** A ghost on its cells, in one fill. */
export function drawSpriteGhost(pen: Pen, board: Board, snake: SnakeView, colour: string): void {
  const path = new Path2D();
  addBody(path, board, snake, 0, snake.length);
  path.rect(...board.pointOf(snake.head), 1, 1);
  pen.fillStyle = colour;
  pen.fill(path);
}

/** Fills the two by two pixels nearest to a point. */
export function fillDots(pen: Pen, colour: string, x: number, y: number): void {
  pen.fillStyle = colour;
  pen.fillRect(Math.round(x * DOTS) / DOTS, Math.round(y * DOTS) / DOTS, 2 / DOTS, 2 / DOTS);
}

/** Adds the light pixels of a wall cell to a path. */
export function addWallSprite(path: Path2D, x: number, y: number, sprite: string): void {
  for (const [dx, dy] of lightsOf(sprite)) {
    path.rect(x + dx / DOTS, y + dy / DOTS, 1 / DOTS, 1 / DOTS);
  }
}

function lightsOf(sprite: string): Point[] {
  const stride = sprite.indexOf(" ") + 1;
  return [...sprite.matchAll(/o/g)].map((
    { index },
  ) => [index % stride, Math.floor(index / stride)]);
}
