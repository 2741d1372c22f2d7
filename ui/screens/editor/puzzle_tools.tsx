import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../../model/base/input_error.ts";
import { type Level, puzzleIdentity } from "../../../model/levels/level.ts";
import { puzzleReplay } from "../../../model/replays/puzzle_moves.ts";
import type { Solution } from "../../../model/players/solver/solver.ts";
import { countMoves } from "../../../model/rules/puzzle/moves.ts";
import { PUZZLE_PIECE_NAMES, type PuzzlePieceName } from "../../../model/rules/puzzle/pieces.ts";
import { IconButton } from "../../components/icon.tsx";
import type { Solver } from "../../play/solver.ts";
import type { Needs } from "../../state/stores.ts";
import type { EditorStore } from "./editor_store.ts";

const LABELS: Readonly<Record<PuzzlePieceName | "snake", string>> = {
  exit: "Exit: makes the level a puzzle",
  apple: "Apple",
  crate: "Crate",
  key: "Key: the first opens the first door, and so on",
  door: "Door",
  plate: "Plate: gates are open while all plates are covered",
  gate: "Gate",
  snake: "Another snake: press it again to turn it",
};

/** What the solver has said of a level. */
interface Verdict {
  /** That of the puzzle which was solved. */
  readonly identity: string;
  readonly words: string;
  readonly moves?: string | null;
}

/** A tool for each of a puzzle's pieces, and whether it can be solved. */
export function PuzzleTools(
  { editor: { draft, brush, solver }, replay }: Needs<"replay"> & { editor: EditorStore },
): VNode {
  const { level, error } = draft;
  const verdict = useVerdict(level, solver);
  return (
    <div class="puzzle-tools">
      <div role="group" aria-label="Puzzle pieces">
        {[...PUZZLE_PIECE_NAMES, "snake" as const].map((tool) => (
          <IconButton
            key={tool}
            icon={tool}
            label={LABELS[tool]}
            pressed={brush.options.tool === tool}
            onClick={() => brush.choose({ tool, isEraser: false })}
          />
        ))}
      </div>
      {level.puzzle && !error && (
        <div>
          <b role="status">{verdict?.words ?? "Solving…"}</b>
          <button
            type="button"
            disabled={!verdict?.moves}
            onClick={() => replay.watch(puzzleReplay(level, verdict!.moves!, true))}
          >
            Play solution
          </button>
        </div>
      )}
    </div>
  );
}

function useVerdict(level: Level, solver: Solver): Verdict | undefined {
  const [verdict, setVerdict] = useState<Verdict>();
  const identity = puzzleIdentity(level);
  useEffect(() => {
    if (!level.puzzle) return;
    solver.solve(level).then(
      (solution) => setVerdict({ identity, moves: solution.moves, words: verdictOn(solution) }),
      (error) => setVerdict({ identity, words: messageOf(error) }),
    );
    return () => solver.stop();
  }, [identity]);
  return verdict?.identity === identity ? verdict : undefined;
}

function verdictOn({ solvable, moves }: Solution): string {
  if (moves) return `Solvable in ${countMoves(moves)}`;
  return solvable === null ? "Too large to tell" : "No solution";
}
