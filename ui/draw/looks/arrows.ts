import { DIRECTION_NAMES } from "../../../model/base/geometry.ts";
import { wayOf } from "../../../model/rules/twists/arrows.ts";
import { angleOf, trace } from "../shapes.ts";
import { drawEach, type PieceFigure } from "./figures.ts";
import type { Look } from "./look.ts";

const ARROW: PieceFigure = {
  kind: "arrow",
  sprite: () => "..#.. ..##. ##### ..##. ..#..",
  angle: (piece) => angleOf(wayOf(piece)),
  draw: ({ pen, palette }) =>
    trace(pen, palette.plan, 0.12, new Path2D("M-.3 0H.3M.04-.26L.3 0L.04.26")),
};

const FAINT_ARROW: PieceFigure = {
  ...ARROW,
  kind: "faint arrow",
  sprite: () => "..... ..o.. ...o. ..o.. .....",
  draw({ pen, palette }) {
    pen.globalAlpha = 0.4;
    trace(pen, palette.plan, 0.06, new Path2D("M-.06-.17L.11 0L-.06.17"));
    pen.globalAlpha = 1;
  },
};

/** An arrow is painted on the floor. One that would not steer is only a small, faint tip. */
export const arrows: Look = {
  name: "arrows",
  blurb: "Each turn leaves an arrow. A solid one steers you.",
  icon: "M5 20v-9h15M15 6l5 5-5 5",
  drawBelow(canvas) {
    drawEach(canvas, FAINT_ARROW);
    drawEach(canvas, ARROW);
  },
  react(event, { pieces }) {
    const arrow = event.type === "acted" && event.kind === ARROW.kind &&
      pieces.find(({ kind, cell }) => kind.name === ARROW.kind && cell === event.cell);
    if (!arrow) return undefined;
    return {
      tones: [[500, 900, 0.08, "sine"]],
      words: `Steered ${DIRECTION_NAMES[wayOf(arrow)]}.`,
    };
  },
};
