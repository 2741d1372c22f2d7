import { DIRECTIONS } from "../../base/geometry.ts";
import { POSITION, type Position } from "../../game/position.ts";
import type { GameManager } from "../../rules/game_manager.ts";
import { formatMoves, type Move } from "../../rules/puzzle/moves.ts";
import { PUZZLE } from "../../rules/puzzle/rule_set.ts";
import { leastMovesFrom } from "./least_moves.ts";
import { Packer } from "./packer.ts";

/** The most positions that a search keeps. */
export const MAX_POSITIONS = 1_000_000;

/** The most cells of snake and pieces in all of those, so that a crowded puzzle gets fewer. */
const MAX_THINGS = 25_000_000;

/** The most positions that are remembered from one search to the next. */
const MAX_LOST = 100_000;

/** What a search has found. */
export interface Solution {
  /** Whether the puzzle can be finished, or null if the search gave up. */
  readonly solvable: boolean | null;
  /** A shortest way to finish it, as in "NNE" or with several snakes "NNE2WW", or null. */
  readonly moves: string | null;
  /** The number of positions that were reached. */
  readonly positions: number;
}

/** A position, and the best way to it that is known. */
interface Visit {
  readonly packed: string;
  readonly moves: number;
  readonly last?: Move;
  readonly before?: Visit;
}

/**
 * Searches a puzzle from where its game stands, by A*. Each move is a real step, so it can't disagree
 * with the game.
 */
export function solvePuzzle(game: GameManager, limit: number = MAX_POSITIONS): Solution {
  return searchPuzzle(game, limit, new Set());
}

/** The same, for one of several searches of a puzzle. `lost` holds the positions that they have shown to have no solution. */
export function searchPuzzle(game: GameManager, limit: number, lost: Set<string>): Solution {
  const { mover } = game;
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
    if (lost.has(visit.packed)) return;
    const length = visit.moves + leastMoves(position);
    best.set(visit.packed, visit);
    if (length < Infinity) {
      (waiting.get(length) ?? waiting.set(length, []).get(length)!).push(visit);
    }
  };
  const movesAfter = position.snakes.map((_, mover) => everyMove(position, mover));
  reach({ packed: packer.pack(), moves: 0 });

  while (waiting.size > 0) {
    const length = Math.min(...waiting.keys());
    const visits = waiting.get(length)!;
    for (let before; (before = visits.pop());) {
      if (best.get(before.packed) !== before) continue;
      let hasMoved = true;
      for (const last of movesAfter[before.last?.seat ?? mover]) {
        if (best.size >= most) return { solvable: null, moves: null, positions: best.size };
        if (hasMoved) packer.unpack(before.packed);
        position.turn(last.seat, last.way, true);
        hasMoved = position.step()[0]?.type !== "blocked";
        if (!hasMoved) continue;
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
  if (lost.size + best.size <= MAX_LOST) best.forEach((_, packed) => lost.add(packed));
  return { solvable: false, moves: null, positions: best.size };
}

/** The mover's come last, and so are the first to be gone on with: a solution then seldom changes snakes. */
function everyMove({ snakes }: Position, mover: number): Move[] {
  const seats = [...snakes.keys()].filter((seat) => seat !== mover).concat(mover);
  return seats.flatMap((seat) => DIRECTIONS.map((way) => ({ seat, way })));
}

function mostPositions({ snakes, foods, pieces }: Position): number {
  const cells = snakes.reduce((sum, { length, owed }) => sum + length + owed, 0);
  return Math.floor(MAX_THINGS / (cells + foods.length + pieces.size));
}

function movesTo(visit: Visit): string {
  const moves: Move[] = [];
  for (let at = visit; at.before; at = at.before) moves.push(at.last!);
  return formatMoves(moves.reverse());
}
