import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { DELAY_MS, REPEAT_MS } from "../input/repeating.ts";

type Handlers = Pick<
  JSX.IntrinsicElements["button"],
  "onClick" | "onKeyDown" | "onPointerDown" | "onPointerUp" | "onPointerLeave" | "onContextMenu"
>;

/** The handlers of a button that does `act` for a click, or while it is held, `act` once and then `repeat`. */
export function useHeld(act: () => void, repeat?: () => void): Handlers {
  const press = useRef({ timer: 0, hasActed: false }).current;
  const stop = (): void => clearTimeout(press.timer);
  useEffect(() => stop, []);
  const tick = (): void => {
    if (press.hasActed) repeat!();
    else act();
    press.hasActed = true;
    press.timer = Number(setTimeout(tick, REPEAT_MS));
  };
  return {
    onPointerDown({ button }) {
      stop();
      press.hasActed = false;
      if (repeat && button === 0) press.timer = Number(setTimeout(tick, DELAY_MS));
    },
    onKeyDown(event) {
      if (event.key !== "Enter" || !event.repeat) return;
      event.preventDefault();
      repeat?.();
    },
    onPointerUp: stop,
    onPointerLeave: stop,
    // A long touch would open the browser's menu.
    onContextMenu: (event) => repeat && event.preventDefault(),
    // A key's click has no detail, and follows no press.
    onClick: ({ detail }) => press.hasActed && detail > 0 ? undefined : act(),
  };
}
