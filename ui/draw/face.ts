import type { Palette, Skin } from "./palette.ts";
import { blob, type Pen, placed, trace } from "./shapes.ts";

/** What a face is doing. */
interface Expression {
  /** The angle at which the eyes look, from straight ahead. */
  readonly glance: number;
  /** How wide the mouth is open, from 0 to 1. */
  readonly mouth: number;
  readonly isDead: boolean;
}

/** Draws a head at the origin, facing east. */
export function drawFace(pen: Pen, face: Expression, skin: Skin, palette: Palette): void {
  const { glance, mouth, isDead } = face;
  if (mouth > 0 && !isDead) {
    placed(pen, [0.45, 0], 0, mouth, () => {
      trace(pen, palette.apple, 0.07, new Path2D("M0 0H.3L.42-.1M.3 0L.42.1"));
    });
  }
  blob(pen, skin.body, 0, 0, 0.5, 0.45);
  for (const side of [-1, 1]) {
    blob(pen, skin.side, 0.36, side * 0.1, 0.03);
    placed(pen, [-0.02, side * 0.25], 0, 1 + mouth * 0.15, () => {
      blob(pen, skin.body, 0, 0, 0.25);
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
