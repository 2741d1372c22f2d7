import { DIRECTION_NAMES, DIRECTIONS } from "../../../model/base/geometry.ts";
import type { Piece } from "../../../model/game/pieces.ts";
import { openSides } from "../../../model/rules/twists/shield.ts";
import { angleOf, centreOf, placed } from "../shapes.ts";
import { DOTS } from "../sprites.ts";
import { solid } from "./figures.ts";
import type { Look } from "./look.ts";
import { whereIs } from "./where.ts";

/** A plate on the east side of a cell, with its spikes outwards. */
const PLATE = "M.4-.52H.54V-.4L.72-.27L.54-.13L.72 0L.54.13L.72.27L.54.4V.52H.4z";

function isShield({ kind }: Piece): boolean {
  return kind.name === "shield";
}

/** Each closed side of an apple has a spiked plate. */
export const shield: Look = {
  name: "shield",
  blurb: "Bite an apple only from an open side.",
  icon: "M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6z",
  drawBelow({ pen, palette, game: { board, pieces } }) {
    for (const piece of pieces.filter(isShield)) {
      for (const side of DIRECTIONS.filter((one) => !openSides(piece).includes(one))) {
        placed(pen, centreOf(board, piece.cell), angleOf(side), 1, () => {
          if (!palette.isPixelated) return solid(pen, palette.stone, palette.pupil, PLATE);
          pen.fillStyle = palette.wall;
          pen.fillRect(0.5, -0.5 - 1 / DOTS, 1 / DOTS, 1 + 2 / DOTS);
        });
      }
    }
  },
  deaths: { shield: "bit a shielded side" },
  advice({ pieces }, _, goal) {
    const piece = pieces.find((one) => isShield(one) && one.cell === goal);
    return piece && `It is ${openness(piece)}.`;
  },
  react(event, game, listener) {
    const piece = event.type === "appeared" && event.kind === "shield" &&
      game.pieces.find((one) => isShield(one) && one.cell === event.cell);
    if (!piece) return undefined;
    return {
      tones: [[1760, 1700, 0.18, "triangle", 0.15]],
      words: `The apple ${whereIs(game, piece.cell, listener)} is ${openness(piece)}.`,
    };
  },
};

function openness(piece: Piece): string {
  return `open to the ${openSides(piece).map((side) => DIRECTION_NAMES[side]).join(" and ")}`;
}
