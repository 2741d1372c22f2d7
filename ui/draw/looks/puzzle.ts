import type { GameEvent } from "../../../model/game/events.ts";
import { APPLE_OUTLINE } from "../apple.ts";
import { blob, placed, trace } from "../shapes.ts";
import { CRATE } from "./crates.ts";
import { debris, drawEach, type PieceFigure, solid } from "./figures.ts";
import { KEY, number } from "./keys.ts";
import type { Look, Tone } from "./look.ts";
import { whereIs } from "./where.ts";

const POSTS = "M-.42-.42v.84M.42-.42v.84";

/** A burrow with a flag. While an apple is left, a lid with an apple's outline covers it. */
const EXIT: PieceFigure = {
  kind: "exit",
  draw({ pen, palette, game }) {
    const isOpen = game.foods.length === 0;
    blob(pen, palette.pupil, 0, 0.06, 0.43, 0.38);
    blob(pen, isOpen ? palette.gold : palette.stone, 0, 0.06, 0.39, 0.34);
    if (isOpen) blob(pen, palette.pupil, 0, 0.08, 0.29, 0.24);
    else {placed(pen, [-0.03, 0.07], 0, 0.5, () =>
        trace(pen, palette.eye, 0.11, new Path2D(APPLE_OUTLINE)));}
    const pole = new Path2D("M.36 0V-.56");
    trace(pen, palette.pupil, 0.1, pole);
    solid(pen, isOpen ? palette.apple : palette.eye, palette.pupil, "M.36-.56L-.14-.4L.36-.24z");
    trace(pen, palette.eye, 0.04, pole);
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
  left: [700, 250, 0.25, "triangle"],
  opened: [350, 700, 0.14, "triangle", 0.07],
  shut: [300, 120, 0.12, "triangle"],
};

function deedOf(event: GameEvent): string {
  return event.type === "acted" ? event.act : event.type;
}

/** The pieces of a puzzle. It is no twist, but is drawn and heard as one. */
export const puzzle: Look = {
  name: "puzzle",
  countsCells: true,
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
    if (event.type === "left") {
      return { tones, words: `Snake ${event.seat + 1} has left by the exit.` };
    }
    if (event.type === "took") return { tones, words: "Key taken." };
    if (event.type !== "pushed" && event.type !== "acted") return { tones, words: "" };
    const place = whereIs(game, event.cell, listener);
    return { tones, words: `The ${event.kind} is ${deed === "opened" ? "open" : deed}, ${place}.` };
  },
};
