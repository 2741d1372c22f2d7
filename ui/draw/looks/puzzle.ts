import type { GameEvent } from "../../../model/game/events.ts";
import { blob, trace } from "../shapes.ts";
import { CRATE } from "./crates.ts";
import { debris, drawEach, type PieceFigure, solid } from "./figures.ts";
import { KEY, number } from "./keys.ts";
import type { Look, Tone } from "./look.ts";
import { whereIs } from "./where.ts";

const TILE = "M-.46-.46h.92v.92h-.92z";
const POSTS = "M-.42-.42v.84M.42-.42v.84";

/** A finishing flag, which is pale while an apple is left. */
const EXIT: PieceFigure = {
  kind: "exit",
  draw({ pen, palette, game }) {
    const isOpen = game.foods.length === 0;
    const dark = isOpen ? palette.pupil : palette.stone;
    solid(pen, palette.eye, dark, TILE);
    pen.fillStyle = dark;
    for (let square = 0; square < 16; square++) {
      const x = square % 4;
      const y = square >> 2;
      if ((x + y) % 2) pen.fillRect(x * 0.23 - 0.46, y * 0.23 - 0.46, 0.23, 0.23);
    }
    if (isOpen) trace(pen, palette.gold, 0.08, new Path2D(TILE));
  },
};

const DOOR: PieceFigure = {
  kind: "door",
  draw(canvas, piece) {
    const { pen, palette } = canvas;
    solid(pen, palette.gold, palette.pupil, "M-.44.46v-.56a.44.36 0 0 1 .88 0v.56z");
    blob(pen, palette.pupil, 0, -0.04, 0.11);
    solid(pen, palette.pupil, palette.pupil, "M0 0l.07.24h-.14z");
    number(canvas, piece);
  },
};

const NUMBERED_KEY: PieceFigure = {
  kind: KEY.kind,
  draw(canvas, piece) {
    KEY.draw(canvas, piece);
    number(canvas, piece);
  },
};

/** Its rim shows round whatever lies on it, and is solid while that does. */
const PLATE: PieceFigure = {
  kind: "plate",
  draw({ pen, palette, game }, { cell }) {
    const tile = new Path2D();
    tile.roundRect(-0.46, -0.46, 0.92, 0.92, 0.16);
    trace(pen, palette.plate, 0.07, tile);
    pen.fillStyle = palette.plate;
    pen.globalAlpha = game.isFree(cell) ? 0.2 : 1;
    pen.fill(tile);
    pen.globalAlpha = 1;
    solid(pen, palette.plate, palette.plate, "M-.18-.18h.36v.36h-.36z");
  },
};

const GATE: PieceFigure = {
  kind: "gate",
  draw({ pen, palette }) {
    const bars = new Path2D(`${POSTS}M-.14-.42v.84M.14-.42v.84M-.42-.42h.84M-.42.42h.84`);
    trace(pen, palette.pupil, 0.17, bars);
    trace(pen, palette.plate, 0.11, bars);
  },
};

/** The tips of the bars, sunk into the floor. */
const OPEN_GATE: PieceFigure = {
  kind: "open gate",
  draw({ pen, palette }) {
    for (const x of [-0.42, -0.14, 0.14, 0.42]) {
      for (const y of [-0.42, 0.42]) blob(pen, palette.plate, x, y, 0.06);
    }
  },
};

const TONES: Readonly<Record<string, Tone>> = {
  blocked: [90, 70, 0.06, "square"],
  pushed: [110, 90, 0.07, "sawtooth"],
  took: [1400, 1400, 0.04, "square"],
  opened: [350, 700, 0.14, "triangle", 0.07],
  shut: [300, 120, 0.12, "triangle"],
};

function deedOf(event: GameEvent): string {
  return event.type === "acted" ? event.act : event.type;
}

/** The pieces of a puzzle. It is no twist, but is drawn and heard as one. */
export const puzzle: Look = {
  name: "puzzle",
  blurb: "",
  icon: "",
  drawBelow(canvas) {
    for (const figure of [EXIT, PLATE, OPEN_GATE, GATE, DOOR, NUMBERED_KEY, CRATE]) {
      drawEach(canvas, figure);
    }
  },
  animationOf: (event) =>
    event.type === "acted" && event.kind === DOOR.kind ? debris(({ gold }) => gold, 1) : undefined,
  react(event, game, listener) {
    const deed = deedOf(event);
    const tones = TONES[deed] ? [TONES[deed]] : [];
    if (event.type === "took") return { tones, words: "Key taken." };
    if (event.type !== "pushed" && event.type !== "acted") return { tones, words: "" };
    const place = whereIs(game, event.cell, listener);
    return { tones, words: `The ${event.kind} is ${deed === "opened" ? "open" : deed}, ${place}.` };
  },
};
