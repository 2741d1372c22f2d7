import { type Direction, OFFSETS, type Point } from "../../model/base/geometry.ts";
import type { Board } from "../../model/game/board.ts";
import type { SnakeView } from "../../model/game/snake.ts";
import { drawFace } from "./face.ts";
import type { Palette, Skin } from "./palette.ts";
import { angleOf, blob, type Pen, placed, trace, TURN, write } from "./shapes.ts";
import { detailedCells, Spine } from "./spine.ts";
import { drawSpriteSnake } from "./sprites.ts";

const WIDTH = 0.7;
const TIP_WIDTH = 0.34;
const TAPER_CELLS = 6;

/** How much narrower the tip is for each cell of length, so that a short snake is nearly even. */
const NARROWING = 0.05;

/** The pixels by which one piece of the taper is narrower than the last. */
const TAPER_PIXELS = 0.6;

/** How far below the body its darker underside shows. */
const DEPTH = 0.08;

/** Each snake's markings, as a dashed line down its back, so that colour is never the only sign. */
const PATTERNS: readonly { width: number; dashes: number[]; cap: CanvasLineCap }[] = [
  { width: 0.22, dashes: [0, 0.75], cap: "round" },
  { width: 0.56, dashes: [0.16, 0.5], cap: "butt" },
  { width: 0.14, dashes: [], cap: "round" },
  { width: 0.2, dashes: [0.45, 0.55], cap: "round" },
  { width: 0.34, dashes: [0.34, 0.66], cap: "butt" },
  { width: 0.5, dashes: [0.08, 0.1, 0.08, 0.74], cap: "butt" },
];

/** How a snake looks in one frame. */
interface Pose {
  readonly seat: number;
  /** How far it has glided into its present cells, from 0 to 1. */
  readonly glide: number;
  /** The way that it is about to turn. */
  readonly gaze?: Direction;
  /** How wide its mouth is open, from 0 to 1. */
  readonly mouth?: number;
  /** The places along its body, in cells from the head, of apples going down. */
  readonly lumps?: readonly number[];
  /** How far its head is pushed into what it hit, in cells. */
  readonly bump?: number;
  /** Whether its cells can be counted. */
  readonly showsCells?: boolean;
  /** Whether it waits while another snake of a puzzle moves. */
  readonly isAsleep?: boolean;
  /** What is written on its neck. */
  readonly label?: string;
}

/** The line that a snake lies along as it glides, and the places on it of its two ends and of the end of its detail. */
export function spineOf(
  board: Board,
  snake: SnakeView,
  glide: number,
): { spine: Spine; neck: number; detailed: number; tip: number } {
  const { length, tail, previousTail } = snake;
  const hasMoved = previousTail !== tail;
  const neck = 1 - glide;
  const cellAt = (index: number): number => index < length ? snake.at(index) : previousTail;
  const tip = Math.max(neck, length - 1 + (hasMoved ? neck : 0));
  const detailed = Math.min(tip, neck + detailedCells(length));
  const spine = new Spine(board, length + Number(hasMoved), cellAt, [neck, detailed]);
  return { spine, neck, detailed, tip };
}

/** Draws one continuous snake. */
export function drawSnake(
  pen: Pen,
  board: Board,
  snake: SnakeView,
  pose: Pose,
  palette: Palette,
): void {
  const skin = palette.skins[pose.seat];
  if (palette.isPixelated) return drawSpriteSnake(pen, board, snake, pose.mouth === 1, skin);
  const { spine, neck, detailed, tip } = spineOf(board, snake, pose.glide);
  const taper = Math.max(neck + (tip - neck) * 0.35, tip - TAPER_CELLS);
  const narrowing = Math.min(WIDTH - TIP_WIDTH, NARROWING * (tip - neck));
  const widthAt = (place: number): number =>
    place <= taper ? WIDTH : WIDTH - narrowing * ((place - taper) / (tip - taper)) ** 1.6;
  const { a, b } = pen.getTransform();
  const parts = Math.ceil(narrowing * Math.hypot(a, b) / TAPER_PIXELS);
  const placeOf = (part: number): number => taper + (tip - taper) * (part / parts) ** (1 / 1.6);
  const pieces: [width: number, path: Path2D][] = [[WIDTH, spine.path(neck, taper)]];
  for (let part = 0; part < parts; part++) {
    pieces.push([widthAt(placeOf(part + 1)), spine.path(placeOf(part), placeOf(part + 1))]);
  }
  const drawBody = (colour: string): void => {
    for (const [width, path] of pieces) trace(pen, colour, width, path);
    for (const lump of pose.lumps ?? []) {
      if (lump > neck && lump < tip) blob(pen, colour, ...spine.at(lump), widthAt(lump) * 0.63);
    }
  };
  const [dx, dy] = OFFSETS[snake.heading];
  const [x, y] = spine.at(neck);
  const bump = pose.bump ?? 0;
  const angle = headAngle(snake, spine, pose.glide);
  for (const shift of spine.copies()) {
    placed(pen, [shift[0], shift[1] + DEPTH / 2], 0, 1, () => {
      for (const end of spine.jumpEnds) blob(pen, palette.night, ...end, 0.52);
      drawBody(skin.side);
      blob(pen, skin.side, x + dx * bump, y + dy * bump, 0.5, 0.45, angle);
    });
    placed(pen, [shift[0], shift[1] - DEPTH / 2], 0, 1, () => {
      drawBody(skin.body);
      const patterned = Math.min(detailed, tip - Math.min(2.4, (tip - neck) * 0.3));
      if (pose.showsCells) drawCells(pen, skin, spine, neck, detailed, widthAt);
      else if (patterned > neck + 0.8) {
        drawPattern(pen, skin, spine.path(neck + 0.8, patterned));
      }
      if (pose.label) drawLabel(pen, spine.at(Math.min(tip, neck + 1)), pose.label, palette);
      const glance = angleOf(pose.gaze ?? snake.heading) - angle;
      placed(pen, [x + dx * bump, y + dy * bump], angle, 1, () => {
        drawFace(
          pen,
          { glance, mouth: pose.mouth ?? 0, isDead: !!snake.death, isAsleep: pose.isAsleep },
          skin,
          palette,
        );
      });
    });
  }
}

/** A spot on each cell behind the head, and a seam between each two. */
function drawCells(
  pen: Pen,
  skin: Skin,
  spine: Spine,
  neck: number,
  end: number,
  widthAt: (place: number) => number,
): void {
  for (let place = neck + 1; place < end + 0.01; place++) {
    blob(pen, skin.markings, ...spine.at(place), widthAt(place) * 0.2);
    if (spine.breaksAfter(Math.floor(place - 0.5))) continue;
    pen.lineCap = "butt";
    trace(pen, skin.side, widthAt(place - 0.5), spine.path(place - 0.52, place - 0.48));
    pen.lineCap = "round";
  }
}

function drawLabel(pen: Pen, [x, y]: Point, label: string, palette: Palette): void {
  blob(pen, palette.eye, x, y, 0.23);
  write(pen, [x, y + 0.13], label, palette.pupil, palette.eye, 0.5);
}

function drawPattern(pen: Pen, { pattern, markings }: Skin, back: Path2D): void {
  const { width, dashes, cap } = PATTERNS[pattern];
  pen.save();
  pen.lineCap = cap;
  pen.setLineDash(dashes);
  trace(pen, markings, width, back);
  pen.restore();
}

/** The head swings round during the first half of a step that turns. */
function headAngle(snake: SnakeView, spine: Spine, glide: number): number {
  const now = angleOf(snake.heading);
  if (snake.length < 3 || glide >= 0.5 || spine.breaksAfter(1)) return now;
  const [x1, y1] = spine.at(1);
  const [x2, y2] = spine.at(2);
  const swing = (Math.atan2(y1 - y2, x1 - x2) - now + 1.5 * TURN) % TURN - TURN / 2;
  return now + swing * (1 - 2 * glide) ** 2;
}
