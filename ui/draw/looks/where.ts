import type { SnakeView } from "../../../model/game/snake.ts";
import type { GameView } from "../../../model/rules/game_manager.ts";
import { shortestOffset } from "../shapes.ts";

/** Where a cell is from a snake's head, as in "3 west, 2 south". */
export function whereIs(
  { board }: GameView,
  cell: number,
  { head }: SnakeView,
): string {
  const [dx, dy] = shortestOffset(board, board.pointOf(head), board.pointOf(cell));
  return [
    dx !== 0 && `${Math.abs(dx)} ${dx > 0 ? "east" : "west"}`,
    dy !== 0 && `${Math.abs(dy)} ${dy > 0 ? "south" : "north"}`,
  ].filter(Boolean).join(", ");
}
