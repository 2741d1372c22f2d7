/**
 * The rules of Snake, with no I/O, clock or dependency. A game is its level, its rules, its seed and
 * its turns, and from those it is reproduced exactly.
 *
 * A {@linkcode Match} records the games of one {@linkcode Setup}, and a {@linkcode Runner} steps it
 * with a {@linkcode Controller} in each seat. This bot tries each move on a clone of the game:
 *
 * ```ts
 * import { DIRECTIONS, type GameView, Match, openLevel, Runner } from "./mod.ts";
 *
 * const move = (view: GameView) => DIRECTIONS.find((direction) => {
 *   const trial = view.clone();
 *   trial.turn(direction);
 *   return trial.step().every((event) => event.type !== "died");
 * });
 * const match = new Match({ mode: "classic", levels: [openLevel(8, 5)], speed: "normal", seed: 1, seats: 1 });
 * const runner = new Runner(match, [{ move }]);
 * while (match.status === "playing" && match.steps < 100) runner.step();
 * console.log(`${match.game}\n${match.status} after ${match.steps} steps`);
 * ```
 *
 * @module
 */
export { autopilotFor } from "./autopilot/autopilot.ts";
export { healthOf, lengthOf, RULE_SETS } from "./battlesnake/rule_sets.ts";
export { Board, OFF_BOARD, type Portal } from "./board.ts";
export { type Controller, recorded, WAIT } from "./control/controller.ts";
export { Runner } from "./control/runner.ts";
export { Expert } from "./expert/expert.ts";
export { Food } from "./food.ts";
export {
  type GameEvent,
  GameManager,
  type GameOptions,
  type GameView,
  type Status,
} from "./game_manager.ts";
export { type Direction, DIRECTIONS, opposite, type Point } from "./geometry.ts";
export { HighScores, type Score } from "./high_scores.ts";
export { InputError } from "./input_error.ts";
export { type Level, openLevel } from "./level.ts";
export { parseLevel } from "./level_reader.ts";
export { formatLevel } from "./level_writer.ts";
export { type Bite, type Forfeit, Match, type Replay, type Turn } from "./match.ts";
export type { Setup } from "./modes/mode.ts";
export { type Pilot, piloted } from "./pilots/pilot.ts";
export { Rival, type Strength } from "./pilots/rival.ts";
export { Playback, playReplay } from "./playback.ts";
export { parseReplay } from "./replay_reader.ts";
export { formatReplay } from "./replay_writer.ts";
export { CLASSIC_RULES, type Rules, type Speed } from "./rules.ts";
export { Snake, type SnakeView } from "./snake.ts";
export { startGame } from "./start.ts";
export { type Elimination, eliminationsOf, placingsOf } from "./step/eliminations.ts";
export type { Meeting, Piece, PieceKind } from "./step/pieces.ts";
export { TWIST_NAMES, twistsNamed } from "./twists/twists.ts";
export type { Variant } from "./twists/variant.ts";
export { Wall } from "./wall.ts";
export type { Item } from "./twists/items.ts";
export type { Twist } from "./twists/twist.ts";
// `World` is the name that release 2 gave it.
export type { TwistContext, TwistContext as World } from "./twists/twist_context.ts";
export type { Note } from "./replays/notes.ts";
export type { PuzzlePiece, PuzzlePieceName } from "./puzzle/pieces.ts";
export { type Solution, solvePuzzle } from "./solver/solver.ts";
