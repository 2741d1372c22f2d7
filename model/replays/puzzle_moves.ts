// A try at a puzzle is its moves, as in "NNE2W". It is stored and shown as a replay.

import type { GameEvent } from "../game/events.ts";
import type { Level } from "../levels/level.ts";
import { Match, type Replay } from "../matches/match.ts";
import { formatMoves, type Move, parseMoves } from "../rules/puzzle/moves.ts";
import { snakesIn } from "../rules/puzzle/snakes.ts";
import { checkPlayback, MAX_REPLAY_WORK, Playback } from "./playback.ts";

/** Makes a move in a puzzle's match. */
export function makeMove(match: Match, { seat, way }: Move): readonly GameEvent[] {
  match.game.turn(way, seat);
  return match.step();
}

/** A puzzle's match after some moves. */
export function puzzleAfter(level: Level, moves: string): Match {
  const match = new Match({
    mode: "puzzle",
    levels: [level],
    speed: "extra-slow",
    seed: 0,
    seats: snakesIn(level),
  });
  for (const move of parseMoves(moves)) makeMove(match, move);
  return match;
}

/** The replay of some moves on a puzzle. It counts as assisted if a hint was taken. */
export function puzzleReplay(level: Level, moves: string, isHinted = false): Replay {
  return { ...puzzleAfter(level, moves).replay(), assisted: isHinted };
}

/** Plays a puzzle's replay, and gives the moves that counted. Throws an `InputError` as `playReplay` does. */
export function movesIn(replay: Replay, source: string): { moves: string; isWon: boolean } {
  const playback = new Playback(replay);
  const { game } = playback.match;
  const moves: Move[] = [];
  const noteMove = (): void => {
    if (game.tick === moves.length) return;
    moves.push({ seat: game.mover, way: game.snakes[game.mover].heading });
  };
  for (const _ of checkPlayback(playback, replay, source, MAX_REPLAY_WORK, noteMove));
  return { moves: formatMoves(moves), isWon: game.status === "won" };
}
