// A try at a puzzle is its moves, as in "NNE". It is stored and shown as a replay.

import type { Direction } from "../base/geometry.ts";
import type { Level } from "../levels/level.ts";
import { Match, type Replay } from "../matches/match.ts";
import { Playback, playReplay } from "./playback.ts";

/** A puzzle's match after some moves. */
export function puzzleAfter(level: Level, moves: string): Match {
  const match = new Match({
    mode: "puzzle",
    levels: [level],
    speed: "extra-slow",
    seed: 0,
    seats: 1,
  });
  for (const move of moves) match.step([move as Direction]);
  return match;
}

/** The replay of some moves on a puzzle. It counts as assisted if a hint was taken. */
export function puzzleReplay(level: Level, moves: string, isHinted = false): Replay {
  return { ...puzzleAfter(level, moves).replay(), assisted: isHinted };
}

/** Plays a puzzle's replay, and gives the moves that counted. Throws an `InputError` as `playReplay` does. */
export function movesIn(replay: Replay, source: string): { moves: string; isWon: boolean } {
  playReplay(replay, source);
  const playback = new Playback(replay);
  const { game } = playback.match;
  const moves: Direction[] = [];
  while (!playback.done) {
    playback.step();
    if (game.tick > moves.length) moves.push(game.snakes[0].heading);
  }
  return { moves: moves.join(""), isWon: game.status === "won" };
}
