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
export { type Direction, DIRECTIONS, opposite, type Point } from "./base/geometry.ts";
export { InputError } from "./base/input_error.ts";

export { Board, OFF_BOARD, type Portal } from "./game/board.ts";
export { type Elimination, eliminationsOf, placingsOf } from "./game/eliminations.ts";
export type { GameEvent } from "./game/events.ts";
export { Food } from "./game/food.ts";
export type { Meeting, Piece, PieceKind } from "./game/pieces.ts";
export type { Status } from "./game/position.ts";
export { CLASSIC_RULES, type Rules, type Speed } from "./game/rules.ts";
export { Snake, type SnakeView } from "./game/snake.ts";
export { Wall } from "./game/wall.ts";

export { type BattlesnakeRuleSet, healthOf, RULE_SETS } from "./rules/battlesnake/rule_set.ts";
export { GameManager, type GameOptions, type GameView } from "./rules/game_manager.ts";
export type { PuzzlePiece, PuzzlePieceName } from "./rules/puzzle/pieces.ts";
export { lengthOf, type RuleSet } from "./rules/rule_set.ts";
export type { Twist } from "./rules/twists/twist.ts";
export type { TwistContext } from "./rules/twists/twist_context.ts";
export { TWIST_NAMES, twistsNamed } from "./rules/twists/twists.ts";
export type { Variant } from "./rules/twists/variant.ts";

export { type Level, openLevel } from "./levels/level.ts";
export { startGame } from "./levels/start.ts";
export { parseLevel } from "./levels/text/reader.ts";
export { formatLevel } from "./levels/text/writer.ts";

export { type Controller, recorded, WAIT } from "./matches/controller.ts";
export { type Bite, type Forfeit, Match, type Replay, type Turn } from "./matches/match.ts";
export type { Setup } from "./matches/modes/mode.ts";
export type { Note } from "./matches/notes.ts";
export { Runner } from "./matches/runner.ts";

export { Playback, playReplay } from "./replays/playback.ts";
export { parseReplay } from "./replays/reader.ts";
export { formatReplay } from "./replays/writer.ts";

export { HighScores, type Score } from "./scores/high_scores.ts";

export { autopilotFor } from "./players/autopilot/autopilot_for.ts";
export { Expert } from "./players/expert/expert.ts";
export { type Pilot, piloted } from "./players/pilots/pilot.ts";
export { Rival, type Strength } from "./players/pilots/rival.ts";
export { type Solution, solvePuzzle } from "./players/solver/solver.ts";
