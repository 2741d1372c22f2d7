// What the commands say of a puzzle.

import { count } from "../../../model/base/text.ts";
import type { Level } from "../../../model/levels/level.ts";
import { startGame } from "../../../model/levels/start.ts";
import { type Solution, solvePuzzle } from "../../../model/players/solver/solver.ts";
import { puzzleReplay } from "../../../model/replays/puzzle_moves.ts";
import { formatReplay } from "../../../model/replays/writer.ts";
import { countMoves } from "../../../model/rules/puzzle/moves.ts";
import type { OutputFile } from "../../output/output_file.ts";
import type { Terminal } from "../text/terminal.ts";
import type { Arguments } from "./command.ts";

/** What a search has found, in a sentence. */
export function describeSolution({ solvable, moves, positions }: Solution): string {
  if (moves) return `Solvable in ${count(countMoves(moves), "move")}: ${moves}`;
  return solvable === false
    ? `No solution: the search ended after ${count(positions, "position")}.`
    : `Too large to tell: the search gave up at its limit of ${count(positions, "position")}.`;
}

/** `snake solve` on a puzzle. */
export async function printSolution(
  level: Level,
  record: OutputFile | undefined,
  args: Arguments,
  terminal: Terminal,
): Promise<number> {
  const solution = solvePuzzle(startGame(level));
  const { solvable, moves } = solution;
  terminal[record?.isPiped ? "warn" : "print"](
    args.has("json")
      ? JSON.stringify({ solvable, par: moves === null ? null : countMoves(moves), moves })
      : describeSolution(solution),
  );
  if (record === undefined) return 0;
  if (moves) await record.write(formatReplay(puzzleReplay(level, moves)));
  else terminal.warn("nothing was recorded.");
  return moves ? 0 : 1;
}
