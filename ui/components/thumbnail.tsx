import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { worldOf } from "../../levels/worlds.ts";
import { Board } from "../../model/game/board.ts";
import { Wall } from "../../model/game/wall.ts";
import type { Level } from "../../model/levels/level.ts";
import { startGame } from "../../model/levels/start.ts";
import { Effects } from "../draw/effects.ts";
import { type Palette, readPalette } from "../draw/palette.ts";
import { drawPieces } from "../draw/pieces.ts";
import { paintTerrain } from "../draw/terrain.ts";

/** The pixels along a thumbnail's longer side, and the most cells that it shows along it. */
const PIXELS = 280;
const MAX_SIDE = 140;

/** Gives the palette of a world. */
export type Palettes = (world: string | undefined) => Palette;

/** Palettes are slow to read, so a component reads each only once. */
export function usePalettes(): Palettes {
  return useMemo(() => {
    const known = new Map<string | undefined, Palette>();
    return (world) => known.get(world) ?? known.set(world, readPalette(world)).get(world)!;
  }, []);
}

/** A small picture of a level's walls, or of a puzzle's start. */
export function Thumbnail(
  { level, palettes, world = worldOf(level) }: { level: Level; palettes: Palettes; world?: string },
): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const board = shrunk(level);
    const { width, height } = board;
    const cell = Math.floor(PIXELS / Math.max(width, height));
    paintTerrain(
      canvas.current!,
      board,
      { x: 0, y: 0, width, height },
      cell,
      palettes(world),
    );
    if (!level.puzzle || width < level.width || height < level.height) return;
    const pen = canvas.current!.getContext("2d")!;
    pen.lineCap = pen.lineJoin = "round";
    pen.setTransform(cell, 0, 0, cell, 0, 0);
    drawPieces(pen, { game: startGame(level), glide: 1 }, new Effects(), palettes(world));
  }, [level]);
  return (
    <span class={level.wrap ? "thumbnail wraps" : "thumbnail"} data-world={world}>
      <canvas ref={canvas} aria-hidden="true" />
    </span>
  );
}

function shrunk({ width, height, walls, wrap, portals }: Level): Board {
  const factor = Math.ceil(Math.max(width, height) / MAX_SIDE);
  const less = (cells: number): number => Math.floor(cells / factor);
  return new Board({
    width: less(width - 1) + 1,
    height: less(height - 1) + 1,
    walls: walls.map(({ x1, y1, x2, y2 }) => new Wall(less(x1), less(y1), less(x2), less(y2))),
    wrap,
    // Scaled down, a portal could share a cell with a wall.
    portals: factor === 1 ? portals : undefined,
  });
}
