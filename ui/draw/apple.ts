import type { Point } from "../../model/base/geometry.ts";
import type { Palette } from "./palette.ts";
import { blob, type Pen, placed, trace, TURN } from "./shapes.ts";
import { drawSpriteApple } from "./sprites.ts";

/** An apple's shape, round the origin. */
export const APPLE_OUTLINE = "M0-.22C.14-.36.38-.28.37 0C.36.22.2.4.09.37Q0 .34-.09.37" +
  "C-.2.4-.36.22-.37 0C-.38-.28-.14-.36 0-.22Z";

/** The scale at which an apple fills its cell. */
export const APPLE_SIZE = 1.14;

/** Below this share of its life, an apple's ring turns to the alarm colour. */
const STALE = 0.3;

/** Draws a ring round the origin that shows the share of a thing's life that is left. */
export function drawLifeRing(pen: Pen, share: number, palette: Palette): void {
  const ring = new Path2D();
  ring.arc(0, 0.01, 0.51, -TURN / 4, TURN * (share - 0.25));
  trace(pen, share < STALE ? palette.alarm : palette.leaf, 0.06, ring);
}

/** Draws an apple, with a ring that shows the share of its life that is left, if it has one. */
export function drawApple(
  pen: Pen,
  at: Point,
  scale: number,
  palette: Palette,
  freshness?: number,
): void {
  if (palette.isPixelated) return drawSpriteApple(pen, at, (freshness ?? 1) < STALE, palette);
  placed(pen, at, 0, scale, () => {
    if (freshness) drawLifeRing(pen, freshness, palette);
    trace(pen, palette["wall-side"], 0.06, new Path2D("M0-.2Q0-.32-.05-.39"));
    pen.fillStyle = palette.apple;
    pen.fill(new Path2D(APPLE_OUTLINE));
    blob(pen, palette.leaf, 0.14, -0.35, 0.13, 0.065, -0.5);
    pen.globalAlpha *= 0.6;
    blob(pen, palette.eye, -0.19, -0.06, 0.1, 0.05, -1.1);
  });
}

/** Draws a badge with an arrow that points at an apple out of view. */
export function drawPointer(pen: Pen, at: Point, angle: number, palette: Palette): void {
  placed(pen, at, angle, 1, () => {
    pen.fillStyle = palette.apple;
    pen.fill(new Path2D("M1.6 0L.6-.65V.65Z"));
    blob(pen, palette.apple, 0, 0, 0.92);
    blob(pen, palette.floor, 0, 0, 0.8);
  });
  drawApple(pen, at, 1.3, palette);
}
