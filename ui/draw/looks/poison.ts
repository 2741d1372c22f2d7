import { blob, trace } from "../shapes.ts";
import { debris, drawEach, type PieceFigure, solid } from "./figures.ts";
import type { Look } from "./look.ts";
import { whereIs } from "./where.ts";

const SKULL = "M-.22.42V.22C-.58.06-.46-.34 0-.3C.46-.34.58.06.22.22V.42z";

const POISON: PieceFigure = {
  kind: "poison",
  sprite: () => "#...# .#.#. ..#.. .#.#. #...#",
  draw({ pen, palette }) {
    trace(pen, palette["wall-side"], 0.07, new Path2D("M0-.28Q0-.4.09-.47"));
    solid(pen, palette.plan, palette.plan, SKULL);
    for (const side of [-1, 1]) blob(pen, palette.floor, side * 0.17, -0.01, 0.115);
    trace(pen, palette.floor, 0.05, new Path2D("M-.08.29v.16M.08.29v.16"));
  },
};

/** The bad twin is a skull with a stalk. */
export const poison: Look = {
  name: "poison",
  blurb: "A deadly twin guards each apple.",
  blurbUnderRules4: "A bad twin costs points and length.",
  deaths: { poison: "ate the poison" },
  icon: "M8 21v-4C1 14 3 4 12 4s11 10 4 13v4zM9 11v1M15 11v1M12 18v3",
  drawBelow: (canvas) => drawEach(canvas, POISON),
  animationOf: (event) =>
    event.type === "took" && event.kind === POISON.kind
      ? debris(({ plan }) => plan, 1.5)
      : undefined,
  react(event, game, listener) {
    if (!("kind" in event) || event.kind !== POISON.kind) return undefined;
    return event.type === "took"
      ? {
        tones: [[320, 200, 0.14, "sawtooth"], [220, 110, 0.24, "sawtooth", 0.14]],
        words: "Poisoned.",
      }
      : { tones: [], words: `Poison ${whereIs(game, event.cell, listener)}.` };
  },
};
