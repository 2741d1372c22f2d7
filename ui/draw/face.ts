import type { Palette, Skin } from "./palette.ts";
import { blob, type Pen, placed, trace } from "./shapes.ts";

/** What a face is doing. */
interface Expression {
  /** The angle at which the eyes look, from straight ahead. */
  readonly glance: number;
  /** How wide the mouth is open, from 0 to 1. */
  readonly mouth: number;
  readonly isDead: boolean;
  readonly isAsleep?: boolean;
}

/** Draws a head at the origin, facing east. */
export function drawFace(pen: Pen, face: Expression, skin: Skin, palette: Palette): void {
  const { glance, mouth, isDead } = face;
  const gape = isDead ? 0 : mouth;
  blob(pen, skin.body, 0, 0, 0.5, 0.45);
  if (gape > 0) drawMouth(pen, gape, skin, palette);
  for (const side of [-1, 1]) {
    if (gape < 0.3) blob(pen, skin.side, 0.36, side * 0.1, 0.03);
    placed(pen, [-0.02 - 0.12 * gape, side * 0.25], 0, 1 + gape * 0.1, () => {
      blob(pen, skin.body, 0, 0, 0.25);
      if (face.isAsleep) return trace(pen, palette.pupil, 0.06, new Path2D("M0-.14Q.14 0 0 .14"));
      blob(pen, palette.eye, 0, 0, 0.185);
      if (isDead) {
        return trace(pen, palette.pupil, 0.06, new Path2D("M-.08-.08L.08.08M.08-.08L-.08.08"));
      }
      const x = Math.cos(glance) * 0.075;
      const y = Math.sin(glance) * 0.075;
      blob(pen, palette.pupil, x, y, 0.105);
      blob(pen, palette.eye, x + 0.03, y - 0.035, 0.03);
    });
  }
}

function drawMouth(pen: Pen, gape: number, skin: Skin, palette: Palette): void {
  const depth = 0.24 * gape;
  const width = 0.2 + 0.2 * gape;
  blob(pen, skin.body, 0.3, 0, depth + 0.09, width + 0.09);
  blob(pen, palette.pupil, 0.3, 0, depth, width);
  blob(pen, palette.apple, 0.3 + 0.35 * depth, 0, 0.5 * depth, 0.45 * width);
  for (const side of [-1, 1]) {
    blob(pen, palette.eye, 0.3 - 0.45 * depth, side * 0.3 * width, 0.35 * depth, 0.04);
  }
}
