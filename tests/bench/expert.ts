import { SPEEDS } from "../../model/game/rules.ts";
import { openLevel } from "../../model/levels/level.ts";
import { Expert } from "../../model/players/expert/expert.ts";
import { firstWins } from "../support/games.ts";
import { seeds } from "../support/late_player.ts";
import { yardstick } from "../support/yardstick.ts";
import { percentile, report, timed } from "./measure.ts";

/** The expert was tuned on seeds below 100. */
const FIRST_SEED = 1_000_000;

const RULES = {
  "Snake's rules, 17×15": { levels: [openLevel(17, 15)] },
  "Battlesnake's, 11×11": { levels: [openLevel(11, 11)], ruleSet: "battlesnake" },
};

for (
  const [rivals, players] of [["three hard", ["hard", "hard", "hard"]], ["the yardstick", [
    yardstick,
  ]], ["hard", ["hard"]]]
) {
  for (const [rules, changes] of Object.entries(RULES)) {
    const times = [];
    const expert = (view, seat) => {
      const pilot = new Expert(view, seat);
      return {
        next() {
          let move;
          times.push(timed(() => move = pilot.next()));
          return move;
        },
      };
    };
    const won = seeds(200, FIRST_SEED).filter((seed) =>
      firstWins([expert, ...players], seed, changes)
    ).length;
    const [median, p99] = [0.5, 0.99].map((share) =>
      percentile(times, share) / SPEEDS.normal.stepMs
    );
    report(
      `against ${rivals}, ${rules}`,
      `${won / 2}% won; thinks ${median.toFixed(2)} of a step, p99 ${p99.toFixed(2)}`,
    );
  }
}
