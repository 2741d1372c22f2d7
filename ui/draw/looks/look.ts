import type { Point } from "../../../model/base/geometry.ts";
import type { GameEvent } from "../../../model/game/events.ts";
import type { Food } from "../../../model/game/food.ts";
import type { SnakeView } from "../../../model/game/snake.ts";
import type { GameView } from "../../../model/rules/game_manager.ts";
import type { Palette } from "../palette.ts";
import type { Pen } from "../shapes.ts";

/** What a twist draws with, in cell units. */
export interface Canvas {
  readonly pen: Pen;
  readonly palette: Palette;
  readonly game: GameView;
  /** How far the snakes have glided, from 0 to 1; and the tick, less what is left of that. */
  readonly glide: number;
  readonly time: number;
}

/** A note that slides between two pitches, in hertz and seconds. */
export type Tone = readonly [
  from: number,
  to: number,
  seconds: number,
  type: OscillatorType,
  delay?: number,
];

/** Draws round the origin, as `share` runs from 0 to 1. */
export type Animation = (pen: Pen, share: number, palette: Palette) => void;

/** How a twist looks and sounds, and what is said of it. */
export interface Look {
  readonly name: string;
  /** One line of explanation. */
  readonly blurb: string;
  /** The same for the twist as rules 4 had it, if that is no longer true of it. */
  readonly blurbUnderRules4?: string;
  /** A path on a grid of 24. */
  readonly icon: string;
  /** Whether length is all that counts: a body then shows its cells, and a bite no points. */
  readonly countsCells?: boolean;
  /** Where an apple is, if not in the middle of its cell. */
  applePoint?(canvas: Canvas, food: Food): Point | undefined;
  /** Draws behind an apple. */
  drawBehindApple?(canvas: Canvas, food: Food, at: Point): void;
  /** Draws below the snakes. */
  drawBelow?(canvas: Canvas): void;
  /** Draws over everything. */
  drawAbove?(canvas: Canvas): void;
  /** Writes on the board. Words are never turned into pixels. */
  drawWords?(canvas: Canvas): void;
  /** What plays on the cell of an event, if it is this twist's. */
  animationOf?(event: GameEvent): Animation | undefined;
  /** The sound of an event, and its words for the screen reader of a snake's player, if it is this twist's. */
  react(
    event: GameEvent,
    game: GameView,
    listener: SnakeView,
  ): { tones: readonly Tone[]; words: string } | undefined;
  /** What a player who can't see must be told now. `goal` is the cell that they are being led to. */
  advice?(game: GameView, listener: SnakeView, goal: number): string | undefined;
  /** For its deadly kinds of piece, what a snake did, if "ran into" is wrong. */
  readonly deaths?: Readonly<Record<string, string>>;
}
