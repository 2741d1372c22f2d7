import { type Direction, DIRECTIONS, opposite } from "../../base/geometry.ts";
import { POSITION, type Position } from "../../game/position.ts";
import type { GameManager } from "../../rules/game_manager.ts";
import { PUZZLE } from "../../rules/puzzle/rule_set.ts";
import { leastMovesFrom } from "./least_moves.ts";
import { Packer } from "./packer.ts";

/** The most positions that a search keeps. */
export const MAX_POSITIONS = 1_000_000;

/** The most cells of snake and pieces in all of those, so that a crowded puzzle gets fewer. */
const MAX_THINGS = 25_000_000;

/** What a search has found. */
export interface Solution {
  /** Whether the puzzle can be finished, or null if the search gave up. */
  readonly solvable: boolean | null;
  /** A shortest way to finish it, as in "NNE", or null. */
  readonly moves: string | null;
  /** The number of positions that were reached. */
  readonly positions: number;
}

/** A position, and the best way to it that is known. */
interface Visit {
  readonly packed: string;
  readonly moves: number;
  readonly last?: Direction;
  readonly before?: Visit;
}

/**
 * Searches a puzzle from where its game stands, by A*. Each move is a real step, so it can't disagree
 * with the game.
 */
export function solvePuzzle(game: GameManager, limit: number = MAX_POSITIONS): Solution {
  if (game.ruleSet !== PUZZLE) throw new RangeError("Only a puzzle can be solved.");
  if (game.status === "won") return { solvable: true, moves: "", positions: 1 };
  const position = game[POSITION].copy();
  const packer = new Packer(position);
  const leastMoves = leastMovesFrom(position);
  const most = Math.min(limit, mostPositions(position));
  const best = new Map<string, Visit>();
  /** The visits to go on from, by the length of the shortest solution that each might be part of. */
  const waiting = new Map<number, Visit[]>();
  const reach = (visit: Visit): void => {
    if (visit.moves >= (best.get(visit.packed)?.moves ?? Infinity)) return;
    const length = visit.moves + leastMoves(position);
    best.set(visit.packed, visit);
    if (length < Infinity) {
      (waiting.get(length) ?? waiting.set(length, []).get(length)!).push(visit);
    }
  };
  reach({ packed: packer.pack(), moves: 0 });

  while (waiting.size > 0) {
    const length = Math.min(...waiting.keys());
    const visits = waiting.get(length)!;
    for (let before; (before = visits.pop());) {
      if (best.get(before.packed) !== before) continue;
      for (const last of DIRECTIONS) {
        if (before.last === opposite(last)) continue;
        if (best.size >= most) return { solvable: null, moves: null, positions: best.size };
        packer.unpack(before.packed);
        position.snakes[0].intend(last, true);
        if (position.step()[0]?.type === "blocked") continue;
        const visit = { packed: packer.pack(), moves: before.moves + 1, last, before };
        // The estimate is exact one move from the end, so nothing that waits can do better.
        if (position.status === "won") {
          return { solvable: true, moves: movesTo(visit), positions: best.size };
        }
        reach(visit);
      }
    }
    waiting.delete(length);
  }
  return { solvable: false, moves: null, positions: best.size };
}

function mostPositions({ snakes: [{ length, owed }], foods, pieces }: Position): number {
  return Math.floor(MAX_THINGS / (length + owed + foods.length + pieces.size));
}

function movesTo(visit: Visit): string {
  const moves = [];
  for (let at = visit; at.before; at = at.before) moves.push(at.last);
  return moves.reverse().join("");
}
