import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { BoardPainter } from "../draw/board_painter.ts";
import type { Palette } from "../draw/palette.ts";
import { watchCanvas } from "../draw/watch_canvas.ts";
import { Demonstration } from "../play/demonstration.ts";
import { useAbortableEffect } from "./hooks.ts";

/** A picture this small is smooth enough at 25 frames a second. */
const FRAME_MS = 40;

/** Passed as the density, so that the rim is thin and the whole board shows. */
const DENSITY = 0.2;

/** A small game under one twist, which plays itself unless motion is unwelcome. */
export function TwistPicture({ twist }: { twist: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useAbortableEffect((signal) => {
    const painter = new BoardPainter(canvas.current!, () => DENSITY);
    const demonstration = new Demonstration(twist);
    let palette: Palette;
    watchCanvas(
      canvas.current!,
      (colours) => painter.paint(demonstration.view, palette = colours),
      signal,
    );
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const timer = setInterval(() => {
      if (!canvas.current?.offsetParent) return;
      painter.invalidate(demonstration.advance(FRAME_MS));
      painter.paintFrame(demonstration.view, palette, performance.now());
    }, FRAME_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }, [twist]);
  return <canvas ref={canvas} aria-hidden="true" />;
}
