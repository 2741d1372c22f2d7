import type { Point } from "../../model/base/geometry.ts";
import type { SnakeView } from "../../model/game/snake.ts";
import type { GameView } from "../../model/rules/game_manager.ts";
import type { Palette } from "./palette.ts";
import { type Pen, placed, trace, write } from "./shapes.ts";

/** With this share of its time left, a snake is starving. */
export const STARVING = 0.3;

const RADIUS = 0.85;

/** The share of its time to eat that a snake has left, if snakes can starve. */
export function fullness(
  { rules: { starvesAfter }, tick }: GameView,
  snake: SnakeView,
): number | undefined {
  return starvesAfter && Math.max(0, 1 - (tick - snake.fedAt) / starvesAfter);
}

/** A ring round a head that empties, with a warning sign when little is left. */
export function drawHunger(
  pen: Pen,
  [x, y]: Point,
  share: number,
  colour: string,
  palette: Palette,
): void {
  const isStarving = share <= STARVING;
  const arc = new Path2D();
  arc.arc(0, 0, RADIUS, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
  placed(pen, [x, y], 0, 1, () => {
    trace(pen, palette.eye, 0.26, arc);
    trace(pen, isStarving ? palette.apple : colour, 0.15, arc);
    if (isStarving) write(pen, [-1, -0.5], "!", palette.apple, palette.floor, 1.6);
  });
}
