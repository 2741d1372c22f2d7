import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { PUZZLE_WORLD } from "../../../levels/worlds.ts";
import type { Point } from "../../../model/base/geometry.ts";
import { useAbortableEffect } from "../../components/hooks.ts";
import { IconButton } from "../../components/icon.tsx";
import type { Palette } from "../../draw/palette.ts";
import { watchCanvas } from "../../draw/watch_canvas.ts";
import { isShortcut } from "../../input/keyboard.ts";
import type { Announcer } from "../../state/announcer.ts";
import { obeyKey } from "./brush_keys.ts";
import { describeCell } from "./cell_words.ts";
import { EditorPainter } from "./editor_painter.ts";
import type { EditorStore } from "./editor_store.ts";

/** What one press of a zoom key or button scales by, and the wheel's pixels that do as much. */
const ZOOM = 1.5;
const WHEEL_PIXELS = 100;

const ZOOM_KEYS: Readonly<Record<string, number>> = { "+": ZOOM, "=": ZOOM, "-": 1 / ZOOM, "0": 0 };

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

/** The editor's board, which a mouse, a finger or the keyboard draws on, zooms and pans. */
export function EditorBoard(
  { editor, announcer }: { editor: EditorStore; announcer: Announcer },
): VNode {
  const { draft, brush, viewport } = editor;
  const painter = useMemo(() => new EditorPainter(), []);
  const canvas = useRef<HTMLCanvasElement>(null);
  const palette = useRef<Palette | null>(null);
  /** Where the pointer that is panning was last. */
  const panFrom = useRef<Point | null>(null);
  const paint = (): void => {
    viewport.resize(draft.level, canvas.current!, devicePixelRatio);
    painter.draw(
      canvas.current!.getContext("2d")!,
      draft,
      brush,
      viewport.camera,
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

  const pointOf = (
    event: MouseEvent,
  ): Point => [event.offsetX * devicePixelRatio, event.offsetY * devicePixelRatio];
  const zoom = (factor: number, at?: Point): void => {
    viewport.zoom(factor, at);
    paint();
  };
  const onPointerDown = (event: PointerEvent): void => {
    // Leaving a size field resizes the board, and that must happen before the cell is worked out.
    canvas.current!.focus();
    brush.cancel();
    canvas.current!.setPointerCapture(event.pointerId);
    const cell = viewport.cellAt(pointOf(event));
    // A second finger turns a stroke into a pan.
    if (!event.isPrimary || event.button === MIDDLE_BUTTON) {
      event.preventDefault();
      panFrom.current = pointOf(event);
      return;
    }
    brush.moveTo(cell);
    if (String(cell) === String(brush.cursor)) {
      brush.press(brush.options.isEraser || event.button === RIGHT_BUTTON);
    }
    paint();
  };
  const onPointerMove = (event: PointerEvent): void => {
    const from = panFrom.current;
    const to = pointOf(event);
    if (!from && event.isPrimary) brush.moveTo(viewport.cellAt(to));
    else if (from && (event.pointerType !== "touch" || !event.isPrimary)) {
      viewport.pan(to[0] - from[0], to[1] - from[1]);
      panFrom.current = to;
    }
    paint();
  };
  const onPointerEnd = (event: PointerEvent): void => {
    panFrom.current = null;
    if (event.type === "pointerup") brush.lift();
    else brush.cancel();
    paint();
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    // A pinch on a trackpad arrives as the wheel with Ctrl.
    if (event.ctrlKey || event.metaKey) {
      return zoom(ZOOM ** (-event.deltaY / WHEEL_PIXELS), pointOf(event));
    }
    viewport.pan(-event.deltaX * devicePixelRatio, -event.deltaY * devicePixelRatio);
    paint();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const factor = ZOOM_KEYS[event.key];
    if (isShortcut(event) || factor === undefined && !obeyKey(brush, event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (factor !== undefined) viewport.zoom(factor);
    viewport.reveal(brush.cursor);
    paint();
    const drawing = brush.stroke ? ", drawing" : "";
    announcer.say(
      `${brush.cursor.join(", ")}: ${describeCell(draft.level, brush.cursor)}${drawing}`,
    );
  };
  return (
    <>
      <div class="board">
        <canvas
          ref={canvas}
          role="application"
          aria-label="The level's board"
          aria-describedby="editor-keys"
          data-world={draft.level.puzzle && PUZZLE_WORLD}
          tabindex={0}
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onPointerUp={onPointerEnd}
          onPointerCancel={onPointerEnd}
          onWheel={onWheel}
          onContextMenu={(event) => event.preventDefault()}
          onKeyDown={onKeyDown}
        />
      </div>
      <div class="zoom">
        <IconButton icon="zoom-out" label="Zoom out" onClick={() => zoom(1 / ZOOM)} />
        <IconButton icon="zoom-in" label="Zoom in" onClick={() => zoom(ZOOM)} />
      </div>
    </>
  );
}
