import { drawLifeRing } from "../apple.ts";
import { blob, centreOf, placed, trace } from "../shapes.ts";
import type { Look } from "./look.ts";
import { whereIs } from "./where.ts";

const ITEMS = ["gold", "scissors"];

const STAR = "M0-.42L.12-.15L.41-.12L.19.07L.25.36L0 .21L-.25.36L-.19.07L-.41-.12L-.12-.15Z";
const SCISSORS = "M-.2-.36L.12.14M.2-.36L-.12.14M-.08.24a.1.1 0 1 0 0 .01M.28.24a.1.1 0 1 0 0 .01";

/** Gold is a star, and what halves a snake is a pair of scissors. */
export const bonus: Look = {
  name: "bonus",
  blurb: "Stars pay, and scissors halve you.",
  icon: "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.3L12 17l-5.6 3.2 1.4-6.3L3 9.6 9.3 9z",
  drawBelow({ pen, palette, game: { board, pieces }, time }) {
    const items = pieces.filter(({ kind }) => ITEMS.includes(kind.name));
    for (const { kind, cell, placedAt, expiresAt } of items) {
      placed(pen, centreOf(board, cell), 0, 1.2, () => {
        drawLifeRing(pen, Math.min(1, (expiresAt - time) / (expiresAt - placedAt)), palette);
        if (kind.name === "scissors") {
          blob(pen, palette.eye, 0, 0, 0.45);
          return trace(pen, palette.pupil, 0.07, new Path2D(SCISSORS));
        }
        pen.fillStyle = palette.gold;
        pen.fill(new Path2D(STAR));
        trace(pen, palette.pupil, 0.04, new Path2D(STAR));
      });
    }
  },
  react(event, game, listener) {
    if (!("kind" in event) || !ITEMS.includes(event.kind)) return undefined;
    if (event.type === "appeared") {
      return {
        tones: [[1200, 1200, 0.08, "sine", 0.15], [1600, 1600, 0.12, "sine", 0.23]],
        words: `${event.kind} ${whereIs(game, event.cell, listener)}.`,
      };
    }
    if (event.type !== "took") return undefined;
    return event.kind === "gold"
      ? {
        tones: [988, 1319, 1976].map((pitch, i) => [pitch, pitch, 0.14, "triangle", i * 0.06]),
        words: `Gold, ${event.points} points.`,
      }
      : {
        tones: [[2000, 700, 0.05, "square"], [2000, 700, 0.05, "square", 0.09]],
        words: "Halved.",
      };
  },
};
