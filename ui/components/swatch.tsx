import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Board } from "../../model/game/board.ts";
import { Snake } from "../../model/game/snake.ts";
import { drawSnake } from "../draw/snake.ts";
import { watchCanvas } from "../draw/watch_canvas.ts";
import { useAbortableEffect } from "./hooks.ts";

/** The cells of the snake, and those of them that are in view. */
const LENGTH = 12;
const SHOWN = 3.2;

/** The head and neck of a seat's snake, in its colour, and in its pattern unless another is given. */
export function Swatch({ seat, pattern }: { seat: number; pattern?: number }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useAbortableEffect((signal) =>
    watchCanvas(canvas.current!, (palette) => {
      const pen = canvas.current!.getContext("2d")!;
      const cell = pen.canvas.width / SHOWN;
      const board = new Board({ width: LENGTH, height: 1, walls: [], wrap: false });
      const snake = new Snake(Array.from({ length: LENGTH }, (_, i) => LENGTH - 1 - i), "E");
      pen.setTransform(
        cell,
        0,
        0,
        cell,
        (SHOWN - LENGTH - 0.05) * cell,
        (pen.canvas.height - cell) / 2,
      );
      pen.lineCap = pen.lineJoin = "round";
      const skin = palette.skins[seat];
      const skins = [{ ...skin, pattern: pattern ?? skin.pattern }];
      drawSnake(pen, board, snake, { seat: 0, glide: 1 }, { ...palette, skins });
    }, signal), [seat, pattern]);
  return <canvas ref={canvas} class="swatch" aria-hidden="true" />;
}
