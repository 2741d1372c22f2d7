import type { Piece } from "../../../model/game/pieces.ts";
import { drawApple } from "../apple.ts";
import { centreOf, placed, trace, write } from "../shapes.ts";
import { drawEach, type PieceFigure, solid } from "./figures.ts";
import type { Canvas, Look } from "./look.ts";
import { whereIs } from "./where.ts";

const BOX: PieceFigure = {
  kind: "box",
  sprite: () => ".###. .#.#. ##### ##.## #####",
  draw({ pen, palette }) {
    solid(pen, palette.gold, palette.pupil, "M-.46-.46h.92v.92h-.92z");
    drawApple(pen, [0, 0.02], 0.9, palette);
    const bars = new Path2D("M-.16-.44v.88M.16-.44v.88");
    trace(pen, palette.pupil, 0.13, bars);
    trace(pen, palette.gold, 0.06, bars);
  },
};

/** A golden key. */
export const KEY: PieceFigure = {
  kind: "key",
  sprite: () => "..... ###.. #.### ###.# .....",
  draw({ pen, palette }) {
    const key = new Path2D("M-.07 0a.17.17 0 1 0 0 .001H.42v.2M.22 0v.16");
    trace(pen, palette.pupil, 0.21, key);
    trace(pen, palette.gold, 0.12, key);
  },
};

/** Where there are several keys, each and its lock wear the same number. */
export function number({ pen, palette, game }: Canvas, { data }: Piece): void {
  if (game.rules.apples <= 1 && !game.pieces.some((piece) => piece.data?.pair)) return;
  write(pen, [0.32, -0.14], `${Number(data!.pair) + 1}`, palette.pupil, palette.eye, 0.8);
}

/** An apple is behind golden bars. */
export const keys: Look = {
  name: "keys",
  blurb: "Fetch a key to unlock its apple.",
  icon: "M11 12a4 4 0 1 0 0 .01H21v4M17 12v3",
  drawBelow(canvas) {
    drawEach(canvas, BOX);
    drawEach(canvas, KEY);
  },
  drawWords(canvas) {
    for (const piece of canvas.game.pieces) {
      if (piece.kind.name !== BOX.kind && piece.kind.name !== KEY.kind) continue;
      placed(
        canvas.pen,
        centreOf(canvas.game.board, piece.cell),
        0,
        1,
        () => number(canvas, piece),
      );
    }
  },
  react(event, game, listener) {
    if (event.type === "appeared" && event.kind === KEY.kind) {
      return { tones: [], words: `Key ${whereIs(game, event.cell, listener)}.` };
    }
    if (event.type !== "released" || event.kind !== BOX.kind) return undefined;
    return {
      tones: [[1400, 1400, 0.04, "square"], [700, 1050, 0.14, "triangle", 0.07]],
      words: game.foods.some(({ cell }) => cell === event.cell)
        ? `Unlocked. Apple ${whereIs(game, event.cell, listener)}.`
        : "Unlocked.",
    };
  },
};
