import { type Direction, DIRECTION_NAMES } from "../../../model/base/geometry.ts";
import type { Piece } from "../../../model/game/pieces.ts";
import { blob, centreOf, placed, trace } from "../shapes.ts";
import { debris, drawEach, type PieceFigure, solid } from "./figures.ts";
import type { Look } from "./look.ts";
import { whereIs } from "./where.ts";

const CORNERS = "M-.42-.18v-.24h.24M.18-.42h.24v.24M.42.18v.24h-.24M-.18.42h-.24v-.24";

const TARGET: PieceFigure = {
  kind: "target",
  sprite: () => "##.## #...# ..o.. #...# ##.##",
  draw({ pen, palette }) {
    trace(pen, palette.apple, 0.09, new Path2D(CORNERS));
    blob(pen, palette.apple, 0, 0, 0.12);
  },
};

/** A wooden crate. */
export const CRATE: PieceFigure = {
  kind: "crate",
  sprite: () => "##### #oo## #o#o# ##oo# #####",
  draw({ pen, palette }) {
    solid(pen, palette.wood, palette.pupil, "M-.44-.44h.88v.88h-.88z");
    trace(
      pen,
      palette.pupil,
      0.05,
      new Path2D("M-.28-.28h.56v.56h-.56zM-.28.12l.4-.4M-.12.28l.4-.4"),
    );
  },
};

/** A wooden crate, and the four corners of the place for it. */
export const crates: Look = {
  name: "crates",
  blurb: "Push the crate onto its target for an apple.",
  icon: "M4 4h16v16H4zM4 15L15 4M9 20L20 9",
  drawBelow(canvas) {
    drawEach(canvas, TARGET);
    drawEach(canvas, CRATE);
  },
  drawAbove(canvas) {
    const { pen, palette, game } = canvas;
    // A target under a body still shows its corners.
    for (const { kind, cell } of game.pieces) {
      if (kind.name !== TARGET.kind || game.isFree(cell)) continue;
      placed(
        pen,
        centreOf(game.board, cell),
        0,
        1,
        () => trace(pen, palette.apple, palette.isPixelated ? 0.2 : 0.09, new Path2D(CORNERS)),
      );
    }
  },
  animationOf: (event) =>
    (event.type === "acted" || event.type === "released") && event.kind === CRATE.kind
      ? debris(({ wood }) => wood, 1.4)
      : undefined,
  advice(game, listener, goal) {
    const { board, pieces } = game;
    const far = ({ cell }: Piece): number => board.distance(cell, goal);
    const push = pieces.find(({ cell, kind }) => cell === goal && kind.name === CRATE.kind)?.data
      ?.push as Direction | undefined;
    if (!push) return undefined;
    const [target] = pieces.filter(({ kind }) => kind.name === TARGET.kind).sort((a, b) =>
      far(a) - far(b)
    );
    return `Push it ${DIRECTION_NAMES[push]}. Target ${
      whereIs(game, target.cell, listener) || "here"
    }.`;
  },
  react(event, game, listener) {
    if (!("kind" in event)) return undefined;
    const place = whereIs(game, event.cell, listener);
    if (event.kind === TARGET.kind) return { tones: [], words: `Target ${place}.` };
    if (event.kind !== CRATE.kind) return undefined;
    if (event.type === "appeared") return { tones: [], words: `Crate ${place}.` };
    if (event.type === "pushed") return { tones: [[110, 90, 0.07, "sawtooth"]], words: "Pushed." };
    return event.type === "released"
      ? { tones: [[390, 780, 0.16, "triangle"]], words: `Opened. Apple ${place}.` }
      : { tones: [[240, 50, 0.2, "sawtooth"]], words: "The crate broke." };
  },
};
