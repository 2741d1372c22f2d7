import { InputError } from "../../../model/base/input_error.ts";
import { printable } from "../../../model/base/text.ts";
import { remarksOn } from "../../../model/levels/remarks.ts";
import { startGame } from "../../../model/levels/start.ts";
import { LineError } from "../../../model/levels/text/lines.ts";
import { solvePuzzle } from "../../../model/players/solver/solver.ts";
import { findLevel } from "../common/find_level.ts";
import { describeSolution } from "../common/solve_puzzle.ts";
import type { Terminal } from "../text/terminal.ts";

/** Something wrong with a level file, and its line from 1, if it is on one. */
interface Remark {
  readonly line: number | null;
  readonly message: string;
}

/** What `snake levels --check` finds in a file. */
export interface Verdict {
  readonly file: string;
  readonly ok: boolean;
  readonly errors: readonly Remark[];
  readonly warnings: readonly Remark[];
}

/** Reads a level, and collects what there is to say about it. */
export async function checkLevel(file: string, terminal: Terminal): Promise<Verdict> {
  const warnings: Remark[] = [];
  try {
    const level = await findLevel(file, terminal, (warning) => warnings.push(warning));
    const solution = level.puzzle && solvePuzzle(startGame(level));
    const doubts = solution && !solution.solvable ? [describeSolution(solution)] : [];
    for (const remark of [...remarksOn(level), ...doubts]) {
      warnings.push({ line: null, message: `${printable(file)}: ${remark}` });
    }
    return { file, ok: true, errors: [], warnings };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      file,
      ok: false,
      errors: [error, ...error instanceof LineError ? error.others : []].map((
        { line, message },
      ) => ({ line: line ?? null, message })),
      warnings,
    };
  }
}

/** A verdict as text. */
export function describeVerdict({ file, ok, errors, warnings }: Verdict): string {
  return [
    `${printable(file)}: ${ok ? "ok" : "refused"}`,
    ...errors.map(({ message }) => `error: ${message}`),
    ...warnings.map(({ message }) => `warning: ${message}`),
  ].join("\n");
}
