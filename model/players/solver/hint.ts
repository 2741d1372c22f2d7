import type { Level } from "../../levels/level.ts";
import { puzzleAfter } from "../../replays/puzzle_moves.ts";
import { countMoves, formatMoves, type Move, parseMoves } from "../../rules/puzzle/moves.ts";
import { MAX_POSITIONS, searchPuzzle, type Solution, solvePuzzle } from "./solver.ts";

/** What a player should do next. */
export type Hint =
  /** The first of the `left` moves of a best solution from here. */
  | { readonly type: "move"; readonly move: Move; readonly left: number }
  /** So many moves back there is still a solution. Unless `isProved`, there may be one from here too. */
  | { readonly type: "undo"; readonly moves: number; readonly isProved: boolean }
  | { readonly type: "unsolvable" | "unknown" };

/** Searches a puzzle from the position after some moves. */
export function solveAfter(level: Level, moves: string): Solution {
  return solvePuzzle(puzzleAfter(level, moves).game);
}

/** The hint after some moves that have not yet won. */
export function hintAfter(level: Level, written: string): Hint {
  const moves = parseMoves(written);
  const lost = new Set<string>();
  const solveAt = (made: number): Solution =>
    searchPuzzle(puzzleAfter(level, formatMoves(moves.slice(0, made))).game, MAX_POSITIONS, lost);
  const { solvable, moves: rest } = solveAt(moves.length);
  if (rest) return { type: "move", move: parseMoves(rest)[0], left: countMoves(rest) };
  const atStart = moves.length > 0 ? solveAt(0).solvable : solvable;
  if (!atStart) return { type: atStart === null ? "unknown" : "unsolvable" };
  // Once a puzzle is lost it stays lost, so the fatal move is found by halving.
  let good = 0;
  let bad = moves.length;
  while (bad - good > 1) {
    const middle = good + bad >> 1;
    if (solveAt(middle).solvable) good = middle;
    else bad = middle;
  }
  return { type: "undo", moves: moves.length - good, isProved: solvable === false };
}
