import { BoardPainter } from "./board_painter.ts";
import type { BoardView } from "./board_view.ts";
import type { Palette } from "./palette.ts";

/** In pixels: a cell, the longest side that a picture may have, and the room round the board. */
const CELL = 40;
const LONGEST = 4000;
const MARGIN = 24;

/** A PNG of a board: all of it, or of a huge one the part round the head. */
export function pictureOf(view: BoardView, palette: Palette): Promise<Blob> {
  const canvas = document.createElement("canvas");
  const { width, height } = view.game.board;
  const cell = Math.min(CELL, LONGEST / Math.max(width, height));
  [canvas.width, canvas.height] = [width, height].map((cells) =>
    Math.max(cells * cell, 5 * CELL) + MARGIN
  );
  new BoardPainter(canvas, () => 1).paint(view, palette);
  const pen = canvas.getContext("2d")!;
  pen.globalCompositeOperation = "destination-over";
  pen.fillStyle = palette.page;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob!)));
}
