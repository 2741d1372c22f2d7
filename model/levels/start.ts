import type { Board } from "../game/board.ts";
import { POSITION } from "../game/position.ts";
import { GameManager, type GameOptions } from "../rules/game_manager.ts";
import { obstaclesAmong } from "../rules/puzzle/pieces.ts";
import { PUZZLE } from "../rules/puzzle/rule_set.ts";
import type { Start } from "../rules/rule_set.ts";
import { ruleSetWith } from "../rules/snake/rule_set.ts";
import { startsAvoiding } from "../rules/snake/start.ts";
import type { Level } from "./level.ts";

/**
 * A game on a level with its snakes and apples in place. Each round moves the seats on one start. A
 * puzzle is played as one unless other rules are given.
 */
export function startGame(level: Level, options: GameOptions = {}, seats = 1): GameManager {
  const { rules, twists = [], seed = 0, round = 0 } = options;
  const ruleSet = options.ruleSet ?? (level.puzzle && !rules ? PUZZLE : ruleSetWith(twists));
  const { width, height, walls, wrap, portals } = ruleSet.layoutOf(level);
  const game = new GameManager(width, height, { ...options, ruleSet, wrap, portals });
  if (walls.length > 0) game.addWalls(walls);
  ruleSet.start(game[POSITION], level, { seats, shift: seed + round, twists });
  return game;
}

/** The level's own starts, then as many more as are needed. None is on a puzzle's piece. */
export function chooseStarts(board: Board, level: Level, seats: number): Start[] {
  return startsAvoiding(obstaclesAmong(level.puzzle), board, level, seats);
}
