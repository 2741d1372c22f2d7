// The yardstick for medals and for the campaign: the medium pilot, with some of its turns a step late.
import { Random } from "../../model/base/random.ts";
import { Runner } from "../../model/matches/runner.ts";
import { piloted } from "../../model/players/pilots/pilot.ts";
import { Rival } from "../../model/players/pilots/rival.ts";
import { matchOf } from "./games.ts";

/** A game that has gone so long without an apple has been given up. */
const PATIENCE = 1000;

/** Plays a match's first game, with `percent` of the turns late. */
export function playLate(changes, percent, onEvents = (_match, _events) => {}) {
  const match = matchOf(changes);
  const random = new Random(match.setup.seed, 77);
  const runner = new Runner(match, [piloted((view, seat) => {
    const pilot = new Rival(view, seat, "medium");
    let overdue;
    return {
      next() {
        const { heading } = view.snakes[seat];
        const wish = overdue ?? pilot.next();
        const isLate = !overdue && wish !== heading && random.below(100) < percent;
        overdue = isLate ? wish : undefined;
        return isLate ? heading : wish;
      },
    };
  })]);
  while (!match.roundOver && match.game.tick - match.game.snakes[0].fedAt < PATIENCE) {
    onEvents(match, runner.step());
  }
  return match;
}

/** The seeds from `first` on. */
export function seeds(amount, first = 1) {
  return Array.from({ length: amount }, (_, index) => first + index);
}
