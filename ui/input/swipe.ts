import { type Direction, directionNearest } from "../../model/base/geometry.ts";
import type { IntentHandler } from "./intent.ts";

/** The CSS pixels that a finger travels before it has a direction. */
const THRESHOLD = 18;

/** Turns as a finger moves, so that one stroke can make several turns. A stroke that makes none is a tap. */
export function listenToSwipes(
  surface: HTMLElement,
  handle: IntentHandler,
  onTap: (event: PointerEvent) => void,
  signal: AbortSignal,
): void {
  let anchor: PointerEvent | undefined;
  let last: Direction | undefined;
  const onMove = (event: PointerEvent): void => {
    if (event.pointerId !== anchor?.pointerId || event.buttons === 0) return;
    const dx = event.clientX - anchor.clientX;
    const dy = event.clientY - anchor.clientY;
    const along = Math.max(Math.abs(dx), Math.abs(dy));
    // A diagonal would zigzag, so it must lean one way before it counts.
    if (along < THRESHOLD || along < 1.3 * Math.min(Math.abs(dx), Math.abs(dy))) return;
    const direction = directionNearest([dx, dy]);
    if (direction !== last) handle({ type: "steer", direction, player: 0, device: "touch" });
    [anchor, last] = [event, direction];
  };
  surface.addEventListener("pointerdown", (event) => [anchor, last] = [event, undefined], {
    signal,
  });
  surface.addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", () => {
    if (anchor && !last) onTap(anchor);
    anchor = undefined;
  }, { signal });
}
