import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameEvent } from "../../model/game/events.ts";
import { BoardPainter } from "../draw/board_painter.ts";
import type { BoardView } from "../draw/board_view.ts";
import type { Palette } from "../draw/palette.ts";
import { watchCanvas } from "../draw/watch_canvas.ts";
import type { IntentHandler } from "../input/intent.ts";
import { listenToSwipes } from "../input/swipe.ts";
import type { FrameLoop } from "../play/frame_loop.ts";
import { useAbortableEffect } from "./hooks.ts";

/** Where a board gets what it shows. */
export interface BoardSource {
  view(): BoardView;
  /** Calls back whenever the view has changed other than by gliding, with any events. */
  watch(changed: (events: readonly GameEvent[]) => void, signal: AbortSignal): void;
}

interface BoardCanvasProps {
  source: BoardSource;
  frames: FrameLoop;
  label: string;
  /** The world whose look it has. */
  world: string | undefined;
  /** Turning true takes the focus, so that Enter and Space no longer press the last button used. */
  wantsFocus: boolean;
  onSwipe?: IntentHandler;
  /** Takes the cell of a tap or a click, where there is `onSwipe`. */
  onTap?(cell: number): void;
}

/** A canvas that is painted once a frame while anything on it moves, and not otherwise. */
export function BoardCanvas(props: BoardCanvasProps): VNode {
  const { source, frames, label, world, wantsFocus, onSwipe, onTap } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  useAbortableEffect((signal) => {
    const painter = new BoardPainter(canvas.current!);
    let palette: Palette;
    // Resizing has cleared the canvas, so waiting for a frame would flicker.
    watchCanvas(
      canvas.current!,
      (colours) => painter.paint(source.view(), palette = colours),
      signal,
    );
    source.watch((events) => {
      painter.invalidate(events);
      frames.wake();
    }, signal);
    frames.add("paint", (now) => {
      painter.paintFrame(source.view(), palette, now);
      return painter.isAnimating;
    }, signal);
    const tap = ({ offsetX, offsetY }: PointerEvent): void =>
      onTap?.(painter.cellAt([offsetX, offsetY], source.view(), palette));
    if (onSwipe) listenToSwipes(canvas.current!, onSwipe, tap, signal);
  }, [source]);
  useLayoutEffect(() => {
    if (wantsFocus) canvas.current!.focus();
  }, [wantsFocus]);
  return (
    <canvas ref={canvas} role="application" aria-label={label} data-world={world} tabindex={-1} />
  );
}
