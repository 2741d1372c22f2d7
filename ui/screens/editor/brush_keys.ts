import { OFFSETS, type Point } from "../../../model/base/geometry.ts";
import type { Brush } from "./brush.ts";

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: OFFSETS.N,
  ArrowRight: OFFSETS.E,
  ArrowDown: OFFSETS.S,
  ArrowLeft: OFFSETS.W,
};

/** Does what a key means to the brush, and says whether it meant anything. */
export function obeyKey(brush: Brush, { key, shiftKey }: KeyboardEvent): boolean {
  const [x, y] = brush.cursor;
  const arrow = ARROWS[key];
  if (arrow) {
    const drags = shiftKey && !brush.stroke && !brush.isPlacing;
    if (drags) brush.press();
    brush.moveTo([x + arrow[0], y + arrow[1]]);
    if (drags) brush.lift();
  } else if (key === " " || key === "Enter") {
    const isDone = brush.stroke || brush.options.tool === "pencil" ||
      brush.isPlacing;
    if (!brush.stroke) brush.press();
    if (isDone) brush.lift();
  } else if (key === "Delete" || key === "Backspace") {
    brush.press(true);
    brush.lift();
  } else if (key === "Escape" && brush.stroke) brush.cancel();
  else return false;
  return true;
}
