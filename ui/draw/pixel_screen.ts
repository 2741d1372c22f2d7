import type { Camera } from "./camera.ts";
import type { Palette } from "./palette.ts";
import type { Pen } from "./shapes.ts";
import { DOTS } from "./sprites.ts";

/** A pixel must be this large, in device pixels, to have a gap round it. */
const LEAST_GAPPED = 4;

/** A small canvas whose every pixel becomes a square on the real one. */
export class PixelScreen {
  readonly #pen = document.createElement("canvas").getContext("2d")!;

  /** Lets `paint` draw a board at {@linkcode DOTS} pixels a cell, and enlarges that to the camera's. */
  show(
    pen: Pen,
    camera: Camera,
    palette: Palette,
    paint: (pen: Pen, camera: Camera) => void,
  ): void {
    const small = this.#pen;
    const { width, height } = pen.canvas;
    const dot = camera.cell / DOTS;
    const [left, top] = [camera.left, camera.top].map((edge) => Math.ceil(edge / dot));
    const x = camera.left - left * dot;
    const y = camera.top - top * dot;
    small.canvas.width = Math.ceil((width - x) / dot);
    small.canvas.height = Math.ceil((height - y) / dot);
    paint(small, { ...camera, cell: DOTS, left, top, rim: 1 });
    pen.save();
    pen.imageSmoothingEnabled = false;
    pen.drawImage(small.canvas, x, y, small.canvas.width * dot, small.canvas.height * dot);
    if (dot >= LEAST_GAPPED) {
      pen.globalCompositeOperation = "source-atop";
      pen.globalAlpha = 0.4;
      pen.fillStyle = palette.floor;
      for (let across = x; across < width; across += dot) pen.fillRect(across, 0, 1, height);
      for (let down = y; down < height; down += dot) pen.fillRect(0, down, width, 1);
    }
    pen.restore();
  }
}
