import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { OFFSETS, type Point } from "../../../model/geometry.ts";
import { useAbortableEffect } from "../../components/hooks.ts";
import type { Camera } from "../../draw/camera.ts";
import type { Palette } from "../../draw/palette.ts";
import { watchCanvas } from "../../draw/watch_canvas.ts";
import { isShortcut } from "../../input/keyboard.ts";
import type { Announcer } from "../../state/announcer.ts";
import type { Brush } from "./brush.ts";
import type { Draft } from "./draft.ts";
import { EditorPainter } from "./editor_painter.ts";

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: OFFSETS.N,
  ArrowRight: OFFSETS.E,
  ArrowDown: OFFSETS.S,
  ArrowLeft: OFFSETS.W,
};

interface EditorBoardProps {
  announcer: Announcer;
  draft: Draft;
  brush: Brush;
}

/** The editor's board, which a mouse, a finger or the keyboard draws on. */
export function EditorBoard({ announcer, draft, brush }: EditorBoardProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null), painter = useMemo(() => new EditorPainter(), []);
  const palette = useRef<Palette | null>(null), camera = useRef<Camera | null>(null);
  const paint = (): void => {
    camera.current = painter.draw(
      canvas.current!.getContext("2d")!,
      draft,
      brush,
      palette.current!,
    );
  };
  useAbortableEffect((signal) => {
    canvas.current!.focus();
    watchCanvas(canvas.current!, (colours) => {
      palette.current = colours;
      paint();
    }, signal);
    signal.addEventListener("abort", effect(paint));
  }, []);

  /** Moves the brush under a pointer, and says whether that is on the board. */
  const follow = ({ offsetX, offsetY }: PointerEvent): boolean => {
    const { cell, left, top } = camera.current!;
    const point: Point = [
      Math.floor((offsetX * devicePixelRatio - left) / cell),
      Math.floor((offsetY * devicePixelRatio - top) / cell),
    ];
    brush.moveTo(point);
    return String(point) === String(brush.cursor);
  };
  const onPointerDown = (event: PointerEvent): void => {
    brush.cancel();
    // Leaving a size field may resize the board, under the stroke.
    const mayResize = document.activeElement?.matches("[type=number]");
    if (!event.isPrimary || mayResize || !follow(event)) return;
    canvas.current!.setPointerCapture(event.pointerId);
    brush.press(brush.options.isEraser || event.button === 2);
    paint();
  };
  const onPointerMove = (event: PointerEvent): void => {
    // A view that follows the brush would run away from a pointer that only hovers.
    if (!event.isPrimary || event.buttons === 0 && camera.current!.follows) return;
    follow(event);
    paint();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isShortcut(event) || !obeyKey(brush, event)) return;
    event.preventDefault();
    event.stopPropagation();
    const [x, y] = brush.cursor;
    const isWall = draft.level.walls.some(({ x1, y1, x2, y2 }) =>
      x1 <= x && x <= x2 && y1 <= y && y <= y2
    );
    paint();
    announcer.say(`${x}, ${y}: ${isWall ? "wall" : "free"}${brush.stroke ? ", drawing" : ""}`);
  };
  return (
    <div class="board">
      <canvas
        ref={canvas}
        role="application"
        aria-label="The level's board"
        aria-describedby="editor-keys"
        tabindex={0}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={() => (brush.lift(), paint())}
        onPointerCancel={() => (brush.cancel(), paint())}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}

/** Does what a key means to the brush, and says whether it meant anything. */
function obeyKey(brush: Brush, { key, shiftKey }: KeyboardEvent): boolean {
  const [x, y] = brush.cursor, arrow = ARROWS[key];
  if (arrow) {
    const drags = shiftKey && !brush.stroke && brush.options.tool !== "start";
    if (drags) brush.press();
    brush.moveTo([x + arrow[0], y + arrow[1]]);
    if (drags) brush.lift();
  } else if (key === " " || key === "Enter") {
    const isDone = brush.stroke || brush.options.tool === "pencil" ||
      brush.options.tool === "start";
    if (!brush.stroke) brush.press();
    if (isDone) brush.lift();
  } else if (key === "Delete" || key === "Backspace") {
    brush.press(true);
    brush.lift();
  } else if (key === "Escape" && brush.stroke) brush.cancel();
  else return false;
  return true;
}
