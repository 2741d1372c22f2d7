import { MAX_SEATS } from "../../../rules/snake/rule_set.ts";
import { classic } from "../classic.ts";
import type { Mode, Round } from "../mode.ts";

/** The rounds that win a match. */
export const ROUNDS_TO_WIN = 3;

/** A match of nothing but draws ends here, with no winner. */
const MAX_ROUNDS = 99;

/** The seat that won a round: the only one left alive. */
export function winnerOf({ survivors }: Round): number | undefined {
  return survivors.length === 1 ? survivors[0] : undefined;
}

/** The rounds that a seat has won. */
export function winsOf(seat: number, rounds: readonly Round[]): number {
  return rounds.filter((round) => winnerOf(round) === seat).length;
}

/** Several snakes on one board, round after round; the last one alive takes each. */
export const versus: Mode = {
  ...classic,
  seats: [2, MAX_SEATS],
  rules: (setup) => ({ ...classic.rules(setup), apples: setup.seats + 1 }),
  isDecided: (game) => game.snakes.filter((snake) => !snake.death).length < 2,
  status({ seats }, rounds) {
    for (let seat = 0; seat < seats; seat++) {
      if (winsOf(seat, rounds) === ROUNDS_TO_WIN) return "won";
    }
    return rounds.length < MAX_ROUNDS ? "playing" : "dead";
  },
  table: () => undefined,
};
