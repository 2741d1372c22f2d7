import type { GameManager } from "../../../rules/game_manager.ts";
import type { Mode } from "../mode.ts";
import { versus } from "./rules_1.ts";

/** A snake starves after this many steps for each cell of the board's width and height… */
const STEPS_A_SIDE_CELL = 2;

/** …and at least this many. */
const LEAST_STEPS = 40;

/** Where nothing kills, the first to eat this many apples takes the round. */
export const APPLES_TO_WIN = 10;

function fullSeats({ ruleSet, snakes }: GameManager): number[] {
  return snakes.flatMap(({ apples }, seat) =>
    !ruleSet.kills && apples >= APPLES_TO_WIN ? [seat] : []
  );
}

/** Versus under rules 2: the longer snake survives a head-on meeting, and one that doesn't eat starves. */
export const versusRules2: Mode = {
  ...versus,
  rules(setup) {
    const [{ width, height }] = setup.levels;
    const starvesAfter = Math.max(LEAST_STEPS, STEPS_A_SIDE_CELL * (width + height));
    return { ...versus.rules(setup), longerWins: true, starvesAfter };
  },
  isDecided: (game, level) => versus.isDecided(game, level) || fullSeats(game).length > 0,
  winners: (game) => game.ruleSet.kills ? undefined : fullSeats(game),
};
