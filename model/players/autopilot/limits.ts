import { grouped } from "../../base/text.ts";
import type { Board } from "../../game/board.ts";
import { reachableCells } from "../../game/regions.ts";
import type { GameView } from "../../rules/game_manager.ts";

/** A board with more cells than this takes too long to plan. */
export const MAX_PLANNED_CELLS = 10_000;

/** Why the autopilot is not sure to fill the board of a game, in a sentence. */
export function whyNotFilled(
  { twists, board, rules, ruleSet, room, snakes: [{ head }] }: GameView,
): string {
  if (ruleSet.health) {
    return "Under Battlesnake's rules the expert plays, and a lone snake can only last.";
  }
  const upsetting = twists.filter((twist) => twist.upsetsPlans).map(({ name }) => name);
  if (upsetting.length > 0) {
    return `With ${upsetting.join(" and ")} no plan holds, so it can only look a few moves ahead.`;
  }
  if (board.size > MAX_PLANNED_CELLS) {
    return `It plans only on boards of up to ${grouped(MAX_PLANNED_CELLS)} cells.`;
  }
  if (!isOddRectangle(board, reachableCells(board, [head]))) {
    return "It found no loop through every cell, and is safe only until the one that it has is full.";
  }
  const odd = `No loop goes through all ${grouped(room)} cells, an odd number`;
  return rules.tailIsFree
    ? `${odd}, so at growth ${rules.growth} it needs the last apples to fall in a line.`
    : `${odd}, and these rules don't let it follow its tail while it waits for the last.`;
}

function isOddRectangle(board: Board, cells: Int32Array): boolean {
  const [left, top] = board.pointOf(cells[0]);
  const [right, bottom] = board.pointOf(cells.at(-1)!);
  const [width, height] = [right - left + 1, bottom - top + 1];
  return width * height === cells.length && cells.length % 2 === 1 && Math.min(width, height) > 1;
}
