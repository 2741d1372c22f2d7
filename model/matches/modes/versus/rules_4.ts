import { MAX_BATTLESNAKES } from "../../../rules/battlesnake/rule_set.ts";
import type { GameManager } from "../../../rules/game_manager.ts";
import type { Mode } from "../mode.ts";
import { duel } from "./duel.ts";
import { versusRules2 } from "./rules_2.ts";

/** Where nothing kills, a round ends when nobody has eaten for this many steps for each cell of the board's sides… */
const STEPS_A_SIDE_CELL = 4;
/** …and at least this many. */
const LEAST_STEPS = 100;

function hasStalled({ ruleSet, board, tick, snakes }: GameManager): boolean {
  const limit = Math.max(LEAST_STEPS, STEPS_A_SIDE_CELL * (board.width + board.height));
  return !ruleSet.kills && snakes.every(({ fedAt }) => tick - fedAt >= limit);
}

function bestFed({ snakes }: GameManager): number[] {
  const most = Math.max(...snakes.map(({ apples, death }) => death ? 0 : apples));
  return snakes.flatMap(({ apples, death }, seat) => !death && apples === most ? [seat] : []);
}

/**
 * Versus under rules 4: a seat can forfeit, under Battlesnake's rules there can be eight, and a
 * peaceful round in which nobody eats any more goes to the snake with the most apples.
 */
export const versusRules4: Mode = {
  ...versusRules2,
  seats: [2, MAX_BATTLESNAKES],
  isDecided: (game, level) => versusRules2.isDecided(game, level) || hasStalled(game),
  winners: (game) => hasStalled(game) ? bestFed(game) : versusRules2.winners!(game),
};

/** One round of that. */
export const duelRules4: Mode = { ...versusRules4, status: duel.status };
