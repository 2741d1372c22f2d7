import type { Board } from "../../model/game/board.ts";
import type { Area } from "../../model/game/board_text.ts";
import type { Camera } from "./camera.ts";
import type { Palette } from "./palette.ts";
import { drawPortals } from "./portal.ts";
import { noiseAt, sceneryOf } from "./scenery.ts";
import { placed, trace } from "./shapes.ts";
import { addWallSprite, DOTS } from "./sprites.ts";

/** The cells drawn beyond the view, so that a moving camera seldom needs a new picture. */
const MARGIN = 12;

/** On cells of fewer pixels than this, scenery is only noise. */
const MIN_DETAILED_CELL = 10;

/** The share of floor cells that have litter. */
const LITTERED_FLOOR = 0.07;

/** The floor and walls, drawn once and copied to every frame. */
export class Terrain {
  readonly #picture = document.createElement("canvas");
  #drawn: { board: Board; palette: Palette; cell: number; area: Area } | undefined;

  /** Draws in device pixels. */
  draw(pen: CanvasRenderingContext2D, board: Board, camera: Camera, palette: Palette): void {
    const { cell, left, top } = camera;
    const view = visibleArea(board, camera, pen.canvas, 0);
    let drawn = this.#drawn;
    const isFresh = drawn?.board === board && drawn.palette === palette && drawn.cell === cell;
    if (!drawn || !isFresh || !contains(drawn.area, view)) {
      const area = visibleArea(board, camera, pen.canvas, MARGIN);
      drawn = this.#drawn = { board, palette, cell, area };
      paintTerrain(this.#picture, board, area, cell, palette);
    }
    drawRim(pen, board, camera, palette);
    pen.drawImage(this.#picture, left + drawn.area.x * cell, top + drawn.area.y * cell);
  }
}

/** Makes a canvas into a picture of an area of a board, at `cell` pixels a cell. */
export function paintTerrain(
  canvas: HTMLCanvasElement,
  board: Board,
  area: Area,
  cell: number,
  palette: Palette,
): void {
  canvas.width = area.width * cell;
  canvas.height = area.height * cell;
  const pen = canvas.getContext("2d")!;
  const scenery = sceneryOf(palette.world);
  const { isPixelated } = palette;
  const isDetailed = cell >= MIN_DETAILED_CELL || isPixelated && cell >= DOTS;
  const radius = isPixelated ? 0 : cell * scenery.corner;
  const depth = Math.round(cell * 0.16);
  const strip = floorStrip(area, cell, palette);
  for (let top = 0; top < canvas.height; top += strip.height) pen.drawImage(strip, 0, top);
  const sides = new Path2D();
  const tops = new Path2D();
  const mortar = new Path2D();
  const litter = new Path2D();
  // A wall runs on past the edge of the board, so it is not rounded off there.
  const isSolid = (x: number, y: number): boolean =>
    board.isWall(board.cellAt(clamp(x, board.width), clamp(y, board.height)));
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      const left = (x - area.x) * cell;
      const top = (y - area.y) * cell;
      if (!isSolid(x, y)) {
        if (isDetailed && noiseAt(x, y) < LITTERED_FLOOR) scenery.floor?.(litter, x, y);
        continue;
      }
      const north = isSolid(x, y - 1);
      const east = isSolid(x + 1, y);
      const south = isSolid(x, y + 1);
      const west = isSolid(x - 1, y);
      const corners = [north || west, north || east, south || east, south || west]
        .map((isJoined) => isJoined ? 0 : radius);
      if (!south) sides.roundRect(left, top, cell, cell, corners);
      tops.roundRect(left, top, cell, south ? cell : cell - depth, corners);
      if (isDetailed && isPixelated) addWallSprite(mortar, x, y, scenery.dots);
      else if (isDetailed) scenery.wall(mortar, x, y, north, west);
    }
  }
  const fill = (colour: string, path: Path2D): void => {
    pen.fillStyle = colour;
    pen.fill(path);
  };
  const inCells = (draw: () => void): void =>
    placed(pen, [-area.x * cell, -area.y * cell], 0, cell, draw);
  const line = Math.max(scenery.line, 1 / cell);
  pen.lineCap = pen.lineJoin = "round";
  if (!isPixelated) inCells(() => trace(pen, palette["litter"], line, litter));
  fill(palette["wall-side"], sides);
  fill(palette.wall, tops);
  inCells(() => drawPortals(pen, board, palette));
  pen.save();
  pen.clip(tops);
  inCells(() =>
    isPixelated ? fill(palette.mortar, mortar) : trace(pen, palette.mortar, line, mortar)
  );
  pen.restore();
}

/** An area's first two rows of floor. Copying them is much faster than filling with a pattern. */
function floorStrip(area: Area, cell: number, palette: Palette): HTMLCanvasElement {
  const strip = document.createElement("canvas");
  const pen = strip.getContext("2d")!;
  strip.width = area.width * cell;
  strip.height = 2 * cell;
  pen.fillStyle = palette.floor;
  pen.fillRect(0, 0, strip.width, strip.height);
  pen.fillStyle = palette.chequer;
  for (let x = 0; x < area.width; x++) {
    pen.fillRect(x * cell, (area.x + area.y + x + 1) % 2 * cell, cell, cell);
  }
  return strip;
}

/** A solid rim for an edge that kills, and a broken one for an edge that wraps. */
function drawRim(
  pen: CanvasRenderingContext2D,
  board: Board,
  { cell, left, top, rim }: Camera,
  palette: Palette,
): void {
  const { width, height } = pen.canvas;
  // Cut down to the canvas: dashing a rim a million cells long would take seconds.
  const x = Math.max(left, left % cell - cell);
  const y = Math.max(top, top % cell - cell);
  const right = Math.min(left + board.width * cell, width + cell);
  const bottom = Math.min(top + board.height * cell, height + cell);
  pen.save();
  pen.strokeStyle = palette["wall-side"];
  pen.lineWidth = board.wrap && !palette.isPixelated ? rim : rim * 2;
  pen.lineJoin = palette.isPixelated ? "miter" : "round";
  const dash = Math.round(cell / 4);
  if (board.wrap) pen.setLineDash([dash, cell - 2 * dash, dash, 0]);
  pen.strokeRect(x, y, right - x, bottom - y);
  pen.restore();
}

function visibleArea(
  board: Board,
  camera: Camera,
  canvas: HTMLCanvasElement,
  margin: number,
): Area {
  const { cell, left, top } = camera;
  const x = clamp(Math.floor(-left / cell) - margin, board.width);
  const y = clamp(Math.floor(-top / cell) - margin, board.height);
  const right = clamp(Math.floor((canvas.width - left) / cell) + margin, board.width);
  const bottom = clamp(Math.floor((canvas.height - top) / cell) + margin, board.height);
  return { x, y, width: right - x + 1, height: bottom - y + 1 };
}

function contains(outer: Area, inner: Area): boolean {
  return outer.x <= inner.x && outer.x + outer.width >= inner.x + inner.width &&
    outer.y <= inner.y && outer.y + outer.height >= inner.y + inner.height;
}

function clamp(index: number, length: number): number {
  return Math.max(0, Math.min(index, length - 1));
}
