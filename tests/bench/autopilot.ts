import { builtInLevels } from "../../levels/catalog.ts";
import { portalLevels } from "../../levels/portal_levels.ts";
import { openLevel } from "../../model/levels/level.ts";
import { solve } from "../../model/players/autopilot/solve.ts";
import { bordered, matchOf } from "../support/games.ts";
import { report } from "./measure.ts";

/** The pilot was tuned on seeds below 1,000. */
const FIRST_SEED = 1_000_000;

const solved = (level, game) => solve(matchOf({ levels: [level], seed: FIRST_SEED + game }).setup);

for (const level of [...builtInLevels(), ...portalLevels()]) {
  const results = [0, 1, 2, 3, 4].map((game) => solved(level, game));
  const share = results.reduce((sum, { match: { game } }) =>
    sum + game.snakes[0].length / game.room, 0) / 5;
  report(
    level.name,
    `${Math.floor(1000 * share) / 10}% filled: ${results.map(({ ending }) => ending).join(" ")}`,
  );
}

const tally = { even: [0, 0], odd: [0, 0] };
for (let width = 4; width <= 30; width++) {
  for (let height = 4; height <= 30; height++) {
    for (const level of [openLevel(width, height), bordered(width, height)]) {
      const { room, snakes: [{ length }] } = solved(level, 31 * width + height).match.game;
      const counts = tally[room % 2 ? "odd" : "even"];
      const isEnough = length >= room - room % 2;
      if (!isEnough) {
        report(`${width}x${height} with ${level.walls.length} walls`, `${length} of ${room}`);
      }
      counts[0] += Number(isEnough);
      counts[1]++;
    }
  }
}
report("rectangles with an even side, filled", tally.even.join(" of "));
report("rectangles with odd sides, within one cell", tally.odd.join(" of "));
