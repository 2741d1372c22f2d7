// The snake and the apple of the Retro LCD theme, in whole pixels.
import { DIRECTIONS, type Point } from "../../model/base/geometry.ts";
import type { Board } from "../../model/game/board.ts";
import type { SnakeView } from "../../model/game/snake.ts";
import type { Palette, Skin } from "./palette.ts";
import { angleOf, centreOf, type Pen, placed, trace } from "./shapes.ts";
import { detailedCells, Spine } from "./spine.ts";

/** The pixels along a cell's side. */
export const DOTS = 5;

/** Each sprite is its rows. `#` is ink, and `o` is a pixel left light. All face east. */
const APPLE = "...#. .##.. ##### ##### .###.";
const STALE_APPLE = "...#. .##.. #...# #...# .###.";
const HEAD = ".###. ##o## ##### ##o## .###.";
const BITING_HEAD = ".#### ##o#. ###.. ##o#. .####";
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

/** Draws a sprite, centred on a point. */
export function stamp(
  pen: Pen,
  sprite: string,
  at: Point,
  angle: number,
  ink: string,
  light = ink,
): void {
  const rows = sprite.split(" ");
  const half = rows.length / 2;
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

/** Strokes the first cells of a snake, three pixels wide, and on to the edge of the next. */
function strokeBody(
  pen: Pen,
  board: Board,
  snake: SnakeView,
  length: number,
  colour: string,
): void {
  const spine = new Spine(board, snake.length, (index) => snake.at(index));
  const path = spine.path(0, Math.min(length - 0.8, snake.length - 1));
  for (const shift of spine.copies()) {
    placed(pen, shift, 0, 1, () => {
      pen.lineCap = "square";
      pen.lineJoin = "miter";
      trace(pen, colour, 3 / DOTS, path);
    });
  }
}

/** Adds to a path the light pixels of a pattern, which lies along the way that each cell leads. */
function addPattern(path: Path2D, board: Board, snake: SnakeView, pattern: number): void {
  const lights = lightsOf(BACKS[pattern]);
  for (let index = 1; index < Math.min(snake.length - 1, detailedCells(snake.length)); index++) {
    const [x, y] = board.pointOf(snake.at(index));
    const isUpright = board.pointOf(snake.at(index - 1))[0] === x;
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
  { body, markings, pattern }: Skin,
): void {
  const { length, head, tail, heading } = snake;
  const lights = new Path2D();
  strokeBody(pen, board, snake, Math.max(1, length - 1), body);
  addPattern(lights, board, snake, pattern);
  pen.fillStyle = markings;
  pen.fill(lights);
  if (length > 1) {
    const way = board.directionTo(tail, snake.at(length - 2)) ?? DIRECTIONS[0];
    stamp(pen, TAIL, centreOf(board, tail), angleOf(way), body);
  }
  stamp(pen, HEAD, centreOf(board, head), angleOf(heading), markings);
  stamp(
    pen,
    isBiting ? BITING_HEAD : HEAD,
    centreOf(board, head),
    angleOf(heading),
    body,
    markings,
  );
}

/** A ghost on its cells. */
export function drawSpriteGhost(pen: Pen, board: Board, snake: SnakeView, colour: string): void {
  strokeBody(pen, board, snake, snake.length, colour);
  stamp(pen, HEAD, centreOf(board, snake.head), angleOf(snake.heading), colour);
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
