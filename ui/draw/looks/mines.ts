import { DIRECTION_NAMES, DIRECTIONS } from "../../../model/base/geometry.ts";
import type { Piece } from "../../../model/game/pieces.ts";
import { REACH } from "../../../model/rules/twists/mines.ts";
import { blob, trace } from "../shapes.ts";
import { debris, drawEach, type PieceFigure } from "./figures.ts";
import type { Animation, Look } from "./look.ts";
import { whereIs } from "./where.ts";

const BLAST: PieceFigure = {
  kind: "blast",
  sprite: () => "o.... ..... ..o.. ..... ....o",
  draw({ pen, palette, time }, { placedAt, expiresAt }) {
    // It deepens as the fuse burns.
    pen.globalAlpha = 0.12 + 0.4 * Math.max(0, (time - placedAt) / (expiresAt - placedAt));
    pen.fillStyle = palette.alarm;
    pen.fillRect(-0.5, -0.5, 1, 1);
    pen.globalAlpha = 0.8;
    trace(pen, palette.alarm, 0.06, new Path2D("M-.5-.5l1 1"));
  },
};

const MINE: PieceFigure = {
  kind: "mine",
  sprite: () => "#.#.# .###. ##.## .###. #.#.#",
  draw({ pen, palette }, { expiresAt }) {
    const spikes = new Path2D("M0-.42v.84M-.42 0h.84M-.3-.3l.6.6M.3-.3l-.6.6");
    trace(pen, palette.stone, 0.21, spikes);
    blob(pen, palette.stone, 0, 0, 0.38);
    trace(pen, palette.pupil, 0.08, spikes);
    blob(pen, palette.pupil, 0, 0, 0.3);
    if (expiresAt < Infinity) blob(pen, palette.alarm, 0, 0, 0.18);
    else blob(pen, palette.eye, -0.1, -0.1, 0.07);
  },
};

const explosion: Animation = (pen, share, palette) => {
  debris(({ alarm }) => alarm, REACH + 0.5)(pen, share, palette);
  pen.globalAlpha = 0.7 * (1 - share) ** 2;
  pen.fillStyle = palette.alarm;
  pen.fillRect(-REACH - 0.5, -REACH - 0.5, 2 * REACH + 1, 2 * REACH + 1);
};

/** A spiked ball. Once it is armed, its reach is hatched. */
export const mines: Look = {
  name: "mines",
  blurb: "Mines arm as you near. Get your head clear.",
  icon: "M17 12a5 5 0 1 0 0 .01M12 3v4m0 10v4M3 12h4m10 0h4M6 6l2 2m8 8l2 2M18 6l-2 2m-8 8l-2 2",
  deaths: { blast: "got caught in a mine's blast" },
  drawBelow(canvas) {
    drawEach(canvas, BLAST);
    drawEach(canvas, MINE);
  },
  animationOf: (event) =>
    event.type === "acted" && event.act === "exploded" ? explosion : undefined,
  advice({ board, pieces, tick }, { head }) {
    const blastOn = (cell: number): Piece | undefined =>
      pieces.find((piece) => piece.cell === cell && piece.kind.name === BLAST.kind);
    const blast = blastOn(head);
    if (!blast) return undefined;
    const ways = DIRECTIONS.flatMap((way) => {
      let cell = head;
      let moves = 0;
      for (; blastOn(cell) && moves <= 2 * REACH; moves++) cell = board.next(cell, way);
      return board.isOpen(cell) && !blastOn(cell) ? [{ way, moves }] : [];
    }).sort((a, b) => a.moves - b.moves).slice(0, 2);
    const out = ways.map(({ way, moves }) => ` Clear ${moves} ${DIRECTION_NAMES[way]}.`).join("");
    return `Blast in ${blast.expiresAt - tick}!${out}`;
  },
  react(event, game, listener) {
    if (!("kind" in event) || event.kind !== MINE.kind) return undefined;
    const place = whereIs(game, event.cell, listener);
    if (event.type !== "acted") return { tones: [], words: `Mine ${place}.` };
    return event.act === "armed"
      ? {
        tones: [0, 0.12].map((delay) => [1050, 1050, 0.06, "square", delay]),
        words: `Mine armed, ${place}.`,
      }
      : { tones: [[150, 30, 0.45, "sawtooth"]], words: "It went off." };
  },
};
