import type { Direction } from "../../model/base/geometry.ts";
import type { GameView } from "../../model/rules/game_manager.ts";
import type { Palette } from "./palette.ts";
import type { Pen } from "./shapes.ts";

/** A recorded game that is being raced. */
export interface GhostView {
  readonly game: GameView;
  /** The lead or lag at the latest apple, and when and where that was eaten. */
  readonly note?: { readonly text: string; readonly tick: number; readonly cell: number };
}

/** Draws something over a board, in cell units. */
export type Overlay = (pen: Pen, palette: Palette) => void;

/** All that a board shows at one moment. */
export interface BoardView {
  readonly game: GameView;
  /** How far the snakes have glided from their last cells to their present ones, from 0 to 1. */
  readonly glide: number;
  /** Turning true starts the confetti. */
  readonly celebrates?: boolean;
  /** For each seat, the way that it is about to turn. */
  readonly comingTurns?: readonly (Direction | undefined)[];
  /** For each seat, a word to show beside its head. */
  readonly tags?: readonly (string | undefined)[];
  /** The cells that the first snake means to visit, in order. */
  readonly plan?: readonly number[];
  readonly ghost?: GhostView;
  /** In a puzzle, the snake that is awake, if not the one that moved last. */
  readonly awake?: number;
  /** What is drawn over all else. */
  readonly overlays?: readonly Overlay[];
}
