import { trace } from "../shapes.ts";
import { drawEach, type PieceFigure, solid } from "./figures.ts";
import type { Look } from "./look.ts";

const BOULDER = "M-.3-.46H.26L.46-.26V.3L.3.46H-.28L-.46.26V-.28z";

/** A stone has the first of these with two apples to go, and both with one. */
const CRACKS = ["M-.04-.46L.08-.2L-.06-.04L.04.1", "M.46.14L.2.2L.04.1L-.16.26L-.2.46"];

const STONE: PieceFigure = {
  kind: "stone",
  sprite: ({ data }) =>
    data!.apples === 1 ? "##.## ##.## #.### ##.## ###.#" : "##### ##### ##o## ##### #####",
  draw({ pen, palette }, { data }) {
    solid(pen, palette.stone, palette["wall-side"], BOULDER);
    const cracks = CRACKS.filter((_, index) => Number(data!.apples) <= CRACKS.length - index);
    trace(pen, palette.pupil, 0.05, new Path2D(cracks.join("")));
  },
};

/** The outline of a stone to come. */
const CLAY: PieceFigure = {
  kind: "clay",
  sprite: () => "o...o ..... ..... ..... o...o",
  draw({ pen, palette }) {
    pen.globalAlpha = 0.5;
    trace(pen, palette.stone, 0.05, new Path2D(BOULDER));
    pen.globalAlpha = 1;
  },
};

/** A row of boulders, which crack as their end comes near. */
export const statue: Look = {
  name: "statue",
  blurb: "Eating leaves your shape in stone.",
  icon: "M8 4h8l4 4v8l-4 4H8l-4-4V8zM11 4l2 5-3 3 2 3",
  drawBelow(canvas) {
    drawEach(canvas, CLAY);
    drawEach(canvas, STONE);
  },
  react(event) {
    if (event.type === "ate") {
      return { tones: [[98, 82, 0.2, "triangle", 0.1]], words: "Stone behind you." };
    }
    if (event.type !== "acted" || event.kind !== STONE.kind) return undefined;
    return {
      tones: [0.25, 0.31, 0.39].map((delay) => [170, 70, 0.05, "square", delay]),
      words: "The oldest stone crumbled.",
    };
  },
};
