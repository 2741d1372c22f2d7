import { centreOf, placed, trace } from "../shapes.ts";
import type { Look } from "./look.ts";
import { whereIs } from "./where.ts";

/** A wall that has been left wears a frame, which tells it from the level's own. */
export const walls: Look = {
  name: "walls",
  blurb: "Every second apple leaves a wall.",
  icon: "M3 5h18v14H3zM3 12h18M9 5v7M15 12v7",
  drawBelow({ pen, palette, game }) {
    const frame = new Path2D("M-.26-.32h.52v.48h-.52z");
    for (const { cell } of game.pieces.filter(({ kind }) => kind.name === "wall")) {
      placed(pen, centreOf(game.board, cell), 0, 1, () => trace(pen, palette.floor, 0.07, frame));
    }
  },
  react: (event, game, listener) =>
    event.type === "walled"
      ? {
        tones: [[130, 60, 0.16, "square", 0.08]],
        words: `New wall ${whereIs(game, event.cell, listener)}.`,
      }
      : undefined,
};
