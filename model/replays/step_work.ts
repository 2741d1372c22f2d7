import { type Direction, DIRECTIONS } from "../base/geometry.ts";
import { EFFORT } from "../game/effort.ts";
import { Match } from "../matches/match.ts";
import type { Setup } from "../matches/modes/mode.ts";
import type { GameView } from "../rules/game_manager.ts";

const TRIAL_STEPS = 400;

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
