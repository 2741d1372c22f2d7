import type { GameView } from "../../model/rules/game_manager.ts";
import type { GhostView } from "./board_view.ts";
import type { Palette } from "./palette.ts";
import { angleOf, blob, centreOf, headPoint, type Pen, placed, trace, write } from "./shapes.ts";
import { spineOf } from "./snake.ts";
import { drawSpriteGhost } from "./sprites.ts";

/** The steps for which a lead or lag stays on the board. */
const NOTE_STEPS = 12;

/** Draws the recorded snake in one stroke, so that it is evenly see-through. */
export function drawGhost(
  pen: Pen,
  { game }: GhostView,
  { tick }: GameView,
  glide: number,
  palette: Palette,
): void {
  const [snake] = game.snakes;
  const hasStopped = snake.death || game.tick < tick;
  pen.save();
  pen.globalAlpha = hasStopped ? 0.2 : 0.42;
  if (palette.isPixelated) drawSpriteGhost(pen, game.board, snake, palette.ghost);
  else {
    const { spine, neck, tip } = spineOf(game.board, snake, hasStopped ? 1 : glide);
    for (const shift of spine.copies()) {
      placed(
        pen,
        shift,
        0,
        1,
        () => trace(pen, palette.ghost, 0.86, spine.path(neck, tip + 0.001)),
      );
    }
    pen.globalAlpha *= 2;
    placed(pen, headPoint(game, snake, hasStopped ? 1 : glide), angleOf(snake.heading), 1, () => {
      for (const side of [-0.2, 0.2]) {
        blob(pen, palette.eye, 0.02, side, 0.16);
        blob(pen, palette.pupil, 0.08, side, 0.08);
      }
    });
  }
  pen.restore();
}

/** Writes the lead or lag beside the apple that it was taken at, for a short while. */
export function drawSplit(pen: Pen, { note }: GhostView, game: GameView, palette: Palette): void {
  if (!note || game.tick - note.tick > NOTE_STEPS || game.status !== "playing") return;
  const { width, height } = game.board;
  const [x, y] = centreOf(game.board, note.cell);
  const at = [Math.max(2, Math.min(x, width - 2)), y + 2 < height ? y + 1.3 : y - 2] as const;
  write(pen, at, note.text, palette.ghost, palette.floor);
}
