import type { Point } from "../../model/base/geometry.ts";
import type { Board } from "../../model/game/board.ts";
import type { Palette } from "./palette.ts";
import { type Pen, placed, trace, write } from "./shapes.ts";
import { drawSpritePortal } from "./sprites.ts";

/** A circle, a diamond, a square, a hexagon, a triangle and a pentagon. */
const SHAPES = [
  "M0-.44a.44.44 0 1 0 .001 0Z",
  "M0-.5L.5 0L0 .5L-.5 0Z",
  "M-.38-.38H.38V.38H-.38Z",
  "M-.24-.42H.24L.48 0L.24.42H-.24L-.48 0Z",
  "M0-.52L.52.38H-.52Z",
  "M0-.48L.46-.14L.29.4H-.29L-.46-.14Z",
];

/** What marks a pair: a shape, a colour other than the first snake's, and once shapes run out, a number. */
export function pairShape(
  pair: number,
  { skins }: Palette,
): { outline: Path2D; colour: string; number?: string } {
  return {
    outline: new Path2D(SHAPES[pair % SHAPES.length]),
    colour: skins[[3, 1, 2, 4][pair % 4]].body,
    number: pair < SHAPES.length ? undefined : String(pair + 1),
  };
}

/** Draws one end of a portal, as a hole. */
export function drawPortal(pen: Pen, [x, y]: Point, pair: number, palette: Palette): void {
  const { outline, colour, number } = pairShape(pair, palette);
  const at: Point = [x + 0.5, y + 0.5];
  if (palette.isPixelated) return drawSpritePortal(pen, at, pair, palette);
  placed(pen, at, 0, 1.08, () => {
    pen.lineJoin = "round";
    pen.fillStyle = palette.night;
    pen.fill(outline);
    trace(pen, colour, 0.17, outline);
  });
  if (number) write(pen, [at[0], at[1] + 0.18], number, palette.eye, palette.night, 0.75);
  else placed(pen, at, 0, 0.4, () => trace(pen, colour, 0.16, outline));
}

/** Draws every portal of a board, or only those beside some cells. */
export function drawPortals(
  pen: Pen,
  board: Board,
  palette: Palette,
  beside?: readonly number[],
): void {
  const isWanted = (end: Point): boolean =>
    beside?.some((cell) => board.distance(cell, board.cellAt(...end)) === 1) ?? true;
  board.portals.forEach((ends, pair) =>
    ends.filter(isWanted).forEach((end) => drawPortal(pen, end, pair, palette))
  );
}
