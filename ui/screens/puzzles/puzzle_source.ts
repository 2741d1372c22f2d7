import { OFF_BOARD } from "../../../model/game/board.ts";
import type { BoardSource } from "../../components/board_canvas.tsx";
import type { Overlay } from "../../draw/board_view.ts";
import { arrowFrom, barrierAt, frameRound } from "../../draw/overlays.ts";
import type { PuzzleState } from "../../state/current_puzzle.ts";
import type { Needs } from "../../state/stores.ts";

const GLIDE_MS = 110;

/** The puzzle as what a board shows. A move glides, and an undo is that move played backwards. */
export function puzzleSource({ puzzle, frames }: Needs<"puzzle" | "frames">): BoardSource {
  let startedAt: number | undefined;
  let share = 1;
  return {
    view() {
      const state = puzzle.state.peek()!;
      const { game, change, seat: awake } = state;
      if (change.type === "undone" && share < 1) {
        return { game: change.later, glide: 1 - share, awake };
      }
      return {
        game,
        glide: change.type === "moved" ? share : 1,
        awake,
        celebrates: game.status === "won",
        overlays: overlaysOf(state),
      };
    },
    watch(changed, signal) {
      const calm = matchMedia("(prefers-reduced-motion: reduce)");
      puzzle.listen(({ change }) => {
        [startedAt, share] = [undefined, calm.matches ? 1 : 0];
        changed(change.type === "moved" ? change.events : []);
      }, signal);
      frames.add("step", (now) => {
        if (share === 1) return false;
        share = Math.min(1, (now - (startedAt ??= now - 16)) / GLIDE_MS);
        changed([]);
        return true;
      }, signal);
    },
  };
}

function overlaysOf({ game, seat, change }: PuzzleState): Overlay[] {
  const { board, snakes } = game;
  if (change.type === "refused") {
    const { from, cell, way } = change.obstacle;
    return [
      barrierAt(board, from, way),
      ...cell === OFF_BOARD ? [] : [frameRound(board, cell, "alarm")],
    ];
  }
  if (change.type === "looked") return [frameRound(board, change.cell, "eye")];
  return change.type === "hinted" && change.hint.type === "move"
    ? [arrowFrom(board, snakes[seat].head, change.hint.move.way)]
    : [];
}
