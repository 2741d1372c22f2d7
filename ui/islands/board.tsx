import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Stage } from "../draw/stage.ts";
import type { IntentHandler } from "../input/intent.ts";
import { listenToSwipes } from "../input/swipe.ts";
import type { Show } from "../play/show.ts";

interface BoardProps {
  show: Show;
  label: string;
  /** Turning true starts the confetti. */
  isWon: boolean;
  /** Turning true takes the focus, so that Enter and Space no longer press the last button used. */
  wantsFocus?: boolean;
  onSwipe?: IntentHandler;
  children?: ComponentChildren;
}

/** The canvas, filling the page below the bar, with anything that lies over it. */
export function Board({ show, label, isWon, wantsFocus, onSwipe, children }: BoardProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null), stage = useRef<Stage | null>(null);
  useLayoutEffect(() => (stage.current = new Stage(canvas.current!, show)).close, [show]);
  useLayoutEffect(() => onSwipe && listenToSwipes(canvas.current!, onSwipe), [show]);
  useLayoutEffect(() => {
    if (isWon) stage.current!.celebrate();
  }, [isWon, show]);
  useLayoutEffect(() => {
    if (wantsFocus) canvas.current!.focus();
  }, [wantsFocus]);
  return (
    <div class="board">
      <canvas ref={canvas} role="application" aria-label={label} tabindex={-1} />
      {children}
    </div>
  );
}
