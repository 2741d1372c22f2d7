// What a gamepad's buttons and axes mean, and whose it is.
import {
  type Direction,
  directionNearest,
  DIRECTIONS,
  OFFSETS,
  type Point,
} from "../../model/base/geometry.ts";

/** A way, or a button by its meaning. */
export type Control =
  | Direction
  | "confirm"
  | "back"
  | "menu"
  | "pause"
  | "undo"
  | "redo"
  | "reset"
  | "hint"
  | "switch";

/** The buttons of the standard gamepad layout. */
const BUTTONS: Readonly<Record<number, Control>> = {
  0: "confirm",
  1: "back",
  2: "hint",
  3: "menu",
  4: "undo",
  5: "redo",
  6: "reset",
  7: "switch",
  8: "menu",
  9: "pause",
  12: "N",
  13: "S",
  14: "W",
  15: "E",
};

/** Other pads agree on the first buttons, and have Start at 7 or 9. Their D-pads are axes. */
const OTHER_BUTTONS: Readonly<Record<number, Control>> = {
  0: "confirm",
  1: "back",
  2: "menu",
  3: "menu",
  4: "undo",
  5: "redo",
  6: "hint",
  7: "pause",
  8: "switch",
  9: "pause",
};

/** A stick takes a direction past the first tilt and keeps it down to the second, so it can't flutter. */
const TILT = 0.6;
const RELEASE = 0.4;

/** The controls that are down on a pad, given those that were a frame ago. */
export function controlsDown(
  { buttons, axes, mapping }: Pick<Gamepad, "buttons" | "axes" | "mapping">,
  before: readonly Control[],
): Control[] {
  const names = mapping === "standard" ? BUTTONS : OTHER_BUTTONS;
  const down = buttons.flatMap((button, i) => button.pressed && names[i] ? [names[i]] : []);
  const [x = 0, y = 0] = mapping !== "standard" && dPadIn(axes) || axes;
  const leaning = directionNearest([x, y]);
  const tilt = Math.max(Math.abs(x), Math.abs(y));
  return tilt > (before.includes(leaning) ? RELEASE : TILT) ? [...down, leaning] : down;
}

/** A pressed D-pad as a stick: the last two of eight axes, or a tenth that goes round from north at -1. */
function dPadIn(axes: readonly number[]): Point | undefined {
  if (axes.length === 8 && (axes[6] || axes[7])) return [axes[6], axes[7]];
  const eighths = (axes[9] + 1) * 3.5;
  const isPressed = Math.abs(eighths - Math.round(eighths)) < 0.1;
  const way = isPressed && DIRECTIONS[Math.round(eighths) / 2];
  return way ? OFFSETS[way] : undefined;
}

/** The index of each player's pad. A pad keeps its player, and a new one takes the first who has none. */
export function seatPads(
  before: readonly (number | undefined)[],
  present: readonly number[],
): (number | undefined)[] {
  const players = before.map((index) => present.find((other) => other === index));
  for (const index of present.filter((other) => !players.includes(other))) {
    players[players.includes(undefined) ? players.indexOf(undefined) : players.length] = index;
  }
  return players;
}
