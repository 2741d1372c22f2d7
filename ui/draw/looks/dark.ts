import { OFFSETS, type Point } from "../../../model/base/geometry.ts";
import { centreOf, headPoint } from "../shapes.ts";
import type { Look } from "./look.ts";
import { whereIs } from "./where.ts";

/** In cells: the light round a head, how far ahead of it that lies, and the light round an apple. */
const HEAD_LIGHT = 5.5;
const AHEAD = 1.2;
const APPLE_LIGHT = 2.4;

/** The dark is soft, so it is drawn this many times smaller and stretched. */
const SHRINK = 8;

/** All is black but for a pool of light at each head and apple. The end of a game lights it up. */
export const dark: Look = {
  name: "dark",
  blurb: "Only heads and apples give light.",
  icon: "M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5z",
  drawAbove({ pen, palette, game, glide }) {
    const { board, snakes, foods } = game;
    const items = game.pieces.filter(({ kind }) => (kind.reward?.worth ?? 0) > 0);
    const { width, height, wrap } = board;
    const living = snakes.filter(({ death }) => !death);
    if (game.status !== "playing" || snakes.length > 1 && living.length < 2) return;
    const night = new OffscreenCanvas(
      Math.ceil(pen.canvas.width / SHRINK),
      Math.ceil(pen.canvas.height / SHRINK),
    );
    const ink = night.getContext("2d")!;
    ink.fillStyle = palette.night;
    ink.fillRect(0, 0, night.width, night.height);
    ink.setTransform(new DOMMatrix().scale(1 / SHRINK).multiply(pen.getTransform()));
    ink.globalCompositeOperation = "destination-out";
    const light = ([x, y]: Point, radius: number): void => {
      for (const across of wrap ? [x - width, x, x + width] : [x]) {
        for (const down of wrap ? [y - height, y, y + height] : [y]) {
          const glow = ink.fillStyle = ink.createRadialGradient(
            across,
            down,
            radius * 0.55,
            across,
            down,
            radius,
          );
          glow.addColorStop(0, "#000");
          glow.addColorStop(1, "#0000");
          ink.fillRect(across - radius, down - radius, 2 * radius, 2 * radius);
        }
      }
    };
    for (const snake of living) {
      const [x, y] = headPoint(game, snake, glide);
      const [dx, dy] = OFFSETS[snake.heading];
      light([x + dx * AHEAD, y + dy * AHEAD], HEAD_LIGHT);
    }
    const glowing = game.pieces.filter(({ kind }) =>
      kind.holdsApple || kind.leadsToApple || kind.strikes
    );
    for (const { cell } of [...foods, ...items, ...glowing]) {
      light(centreOf(board, cell), APPLE_LIGHT);
    }
    pen.save();
    pen.clip(new Path2D(`M0 0H${width}V${height}H0Z`));
    pen.resetTransform();
    pen.drawImage(night, 0, 0, night.width * SHRINK, night.height * SHRINK);
    pen.restore();
  },
  react: (event, game, listener) =>
    event.type === "ate" && game.foods.length > 0
      ? {
        tones: [[330, 300, 0.3, "sine", 0.15]],
        words: `A light ${whereIs(game, game.foods.at(-1)!.cell, listener)}.`,
      }
      : undefined,
};
