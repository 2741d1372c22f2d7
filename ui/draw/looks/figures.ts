// What the looks of twists draw their pieces with.

import { OFFSETS } from "../../../model/base/geometry.ts";
import type { Piece } from "../../../model/game/pieces.ts";
import type { Palette } from "../palette.ts";
import { blob, centreOf, type Pen, placed, trace, TURN } from "../shapes.ts";
import { stamp } from "../sprites.ts";
import type { Animation, Canvas } from "./look.ts";

/** How the pieces of one kind look. */
export interface PieceFigure {
  readonly kind: string;
  /** Its rows of pixels in the Retro LCD theme, where a puzzle needs none. */
  sprite?(piece: Piece): string;
  /** Draws it round the origin in every other theme. */
  draw(canvas: Canvas, piece: Piece): void;
  /** How far it is turned, in any theme. */
  angle?(piece: Piece): number;
}

/** Draws every piece of a figure's kind. */
export function drawEach(canvas: Canvas, figure: PieceFigure): void {
  const { pen, palette, game, glide } = canvas;
  for (const piece of game.pieces) {
    if (piece.kind.name !== figure.kind) continue;
    const [x, y] = centreOf(game.board, piece.cell);
    const { pushed } = piece;
    const [dx, dy] = pushed?.tick === game.tick ? OFFSETS[pushed.way] : [0, 0];
    const at = [x - dx * (1 - glide), y - dy * (1 - glide)] as const;
    const angle = figure.angle?.(piece) ?? 0;
    if (!palette.isPixelated || !figure.sprite) {
      placed(pen, at, angle, 1, () => figure.draw(canvas, piece));
    } else stamp(pen, figure.sprite(piece), at, angle, palette.apple, palette.wall);
  }
}

/** Fills an SVG path, and outlines it. */
export function solid(pen: Pen, fill: string, outline: string, path: string): void {
  const shape = new Path2D(path);
  pen.fillStyle = fill;
  pen.fill(shape);
  trace(pen, outline, 0.05, shape);
}

/** Bits of one colour that fly out so many cells. */
export function debris(colour: (palette: Palette) => string, reach: number): Animation {
  return (pen, share, palette) => {
    for (let bit = 0; bit < 12; bit++) {
      const far = reach * (1 - (1 - share) ** 3) * (bit % 2 ? 1 : 0.6);
      const angle = bit / 12 * TURN;
      blob(pen, colour(palette), Math.cos(angle) * far, Math.sin(angle) * far, 0.2 * (1 - share));
    }
  };
}
