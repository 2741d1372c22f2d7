// Keeps a game from starting that could not be checked, and so stored, once it had gone on for long.
import { type Direction, DIRECTIONS } from "../base/geometry.ts";
import { EFFORT } from "../game/effort.ts";
import { Match } from "../matches/match.ts";
import type { Setup } from "../matches/modes/mode.ts";
import type { GameView } from "../rules/game_manager.ts";
import { AMOUNTS } from "../rules/twists/variant.ts";
import { MAX_REPLAY_WORK } from "./playback.ts";

/** The steps in two hours at Turbo. */
export const LONG_GAME_STEPS = 131_000;
/** A crowded board, late in a game, costs more than the start does. */
const MARGIN = 2;
const TRIAL_STEPS = 400;
/** Battlesnake's own boards are far smaller. */
const LARGE_BOARD = 2500;

/** Why a long game on a setup would be too much work to check, if it would. What the page offers never is. */
export function whyTooCostly(setup: Setup): string | undefined {
  const { apples = 1 } = setup.variant ?? {};
  const [{ width, height }] = setup.levels;
  const isLarge = setup.ruleSet !== undefined && width * height > LARGE_BOARD;
  if (apples <= Math.max(...AMOUNTS) && !isLarge) return undefined;
  const allowed = MAX_REPLAY_WORK * setup.seats / LONG_GAME_STEPS / MARGIN;
  if (workOfStep(setup, allowed) <= allowed) return undefined;
  return isLarge
    ? `A long game by these rules on ${width}x${height} would be too much work to store. Choose a smaller board.`
    : `A long game with ${apples} apples on this board would be too much work to check and store. Choose fewer apples or twists.`;
}

/** The mean work of a step, from a short trial of snakes that chase apples. It stops early once that must be over `most`. */
export function workOfStep(setup: Setup, most = Infinity): number {
  let work = 0;
  let steps = 0;
  for (let seed = 0; steps < TRIAL_STEPS && work <= most * TRIAL_STEPS; seed++) {
    const match = new Match({ ...setup, seed });
    const { game, work: atStart } = match;
    // An apple that outlasts the trial will be placed again later, as it was at the start.
    const renewal = game.foods.reduce((sum, { expiresAt }) => sum + 1 / expiresAt, 0);
    const renewing = renewal * (atStart - game.board.size * EFFORT.laidOut) /
      (game.foods.length || 1);
    const cost = (): number => Math.max(match.work - atStart, renewing * match.steps);
    while (!match.roundOver && steps + match.steps < TRIAL_STEPS && cost() <= most * TRIAL_STEPS) {
      match.step(game.snakes.map(({ head }) => towardsApple(game, head)));
    }
    work += cost();
    steps += Math.max(1, match.steps);
  }
  return work / steps;
}

function towardsApple(game: GameView, head: number): Direction | undefined {
  const { board } = game;
  const goal = game.foods[0]?.cell ?? 0;
  const distance = (way: Direction): number => board.distance(board.next(head, way), goal);
  const open = DIRECTIONS.filter((way) => game.isFree(board.next(head, way)));
  return open.sort((a, b) => distance(a) - distance(b))[0];
}
