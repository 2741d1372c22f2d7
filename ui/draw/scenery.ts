// What makes one world's floor and walls unlike another's, besides their colours.
import { TURN } from "./shapes.ts";

/** Adds lines to a path, within the unit square at (x, y). */
type Detail = (path: Path2D, x: number, y: number) => void;

/** The lines on a world's wall cells, and on the few floor cells that have any. */
interface Scenery {
  readonly wall: (path: Path2D, x: number, y: number, north: boolean, west: boolean) => void;
  readonly floor?: Detail;
  /** The width of those lines, in cells. */
  readonly line: number;
  /** How round a wall's free corners are, in cells. */
  readonly corner: number;
  /** A wall cell in the Retro LCD theme, as rows of pixels. `o` is a light one. */
  readonly dots: string;
}

/** A fixed, evenly spread number from 0 to 1 for a cell. */
export function noiseAt(x: number, y: number): number {
  return Math.abs(Math.sin(x * 127.1 + y * 311.7) * 43758.5) % 1;
}

function stroke(path: Path2D, x: number, y: number, ...points: number[]): void {
  path.moveTo(x + points[0], y + points[1]);
  for (let i = 2; i < points.length; i += 2) path.lineTo(x + points[i], y + points[i + 1]);
}

function arc(path: Path2D, x: number, y: number, radius: number, from = 0, to = 1): void {
  path.moveTo(x + Math.cos(from * TURN) * radius, y + Math.sin(from * TURN) * radius);
  path.arc(x, y, radius, from * TURN, to * TURN);
}

const BRICKS: Scenery = {
  line: 0.04,
  corner: 0.3,
  dots: "....o ooooo .o... .o... .....",
  wall(path, x, y, north, west) {
    if (north) stroke(path, x, y, 0, 0, 1, 0);
    if (west) stroke(path, x, y, 0, 0, 0, 0.45);
    stroke(path, x, y, 0, 0.45, 1, 0.45);
    stroke(path, x, y, 0.5, 0.45, 0.5, 1);
  },
};

const BY_WORLD: Readonly<Record<string, Scenery>> = {
  /** Stacked logs, and fallen leaves. */
  autumn: {
    line: 0.05,
    corner: 0.36,
    dots: ".ooo. o...o o.o.o o...o .ooo.",
    wall(path, x, y) {
      for (const radius of [0.1, 0.26]) arc(path, x + 0.5, y + 0.42, radius);
    },
    floor(path, x, y) {
      stroke(path, x, y, 0.36, 0.64, 0.42, 0.42, 0.64, 0.36, 0.58, 0.58, 0.36, 0.64, 0.3, 0.7);
    },
  },
  /** Hedges, and tufts of grass. */
  garden: {
    line: 0.06,
    corner: 0.42,
    dots: "..... .o... ...o. o.... .....",
    wall(path, x, y) {
      for (const [across, down] of [[0.25, 0.1], [0.75, 0.1], [0, 0.5], [0.5, 0.5]]) {
        arc(path, x + across, y + down, 0.2, 0.05, 0.45);
      }
    },
    floor(path, x, y) {
      for (const lean of [-0.14, 0.02, 0.16]) {
        stroke(path, x, y, 0.5 + lean / 2, 0.66, 0.5 + lean * 1.3, 0.4 + Math.abs(lean) / 2);
      }
    },
  },
  /** Layered sandstone, and ripples. */
  desert: {
    line: 0.05,
    corner: 0.12,
    dots: "..... ooo.. ..... ..ooo .....",
    wall(path, x, y) {
      for (const down of [0.24, 0.56]) {
        stroke(path, x, y + down, 0, 0, 0.25, -0.05, 0.75, 0.05, 1, 0);
      }
    },
    floor(path, x, y) {
      arc(path, x + 0.4, y + 0.85, 0.45, 0.66, 0.84);
      arc(path, x + 0.62, y + 1.08, 0.45, 0.66, 0.84);
    },
  },
  /** Blocks of ice with a glint, and scratches. */
  glacier: {
    line: 0.05,
    corner: 0.18,
    dots: "....o ..o.o .o..o ....o ooooo",
    wall(path, x, y, north, west) {
      if (north) stroke(path, x, y, 0, 0, 1, 0);
      if (west) stroke(path, x, y, 0, 0, 0, 1);
      stroke(path, x, y, 0.2, 0.4, 0.42, 0.18);
    },
    floor(path, x, y) {
      stroke(path, x, y, 0.2, 0.62, 0.6, 0.22);
      stroke(path, x, y, 0.55, 0.62, 0.72, 0.45);
    },
  },
  /** Rock with glowing seams, and cinders. */
  volcano: {
    line: 0.05,
    corner: 0.22,
    dots: "o.... .o... .o... o.... .....",
    wall(path, x, y, north, west) {
      const bend = 0.3 * noiseAt(x, y) - 0.15;
      if (north) stroke(path, x, y, 0, 0, 0.4, bend, 1, 0);
      if (west) stroke(path, x, y, 0, 0, bend, 0.5, 0, 1);
    },
    floor(path, x, y) {
      arc(path, x + 0.35, y + 0.4, 0.04);
      arc(path, x + 0.66, y + 0.6, 0.02);
    },
  },
};

/** A world's scenery. A level that is in no world has bricks and a bare floor. */
export function sceneryOf(world: string | undefined): Scenery {
  return world && BY_WORLD[world.replace(/^puzzle /, "")] || BRICKS;
}
