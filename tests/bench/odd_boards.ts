import { openLevel } from "../../model/levels/level.ts";
import { solve } from "../../model/players/autopilot/solve.ts";
import { matchOf } from "../support/games.ts";
import { seeds } from "../support/late_player.ts";
import { percentile, report } from "./measure.ts";

/** The pilot was tuned on seeds below 1,000. */
const FIRST_SEED = 1_000_000;

const played = (mode, width, height, game, growth = 1) =>
  solve(
    matchOf({
      mode,
      levels: [openLevel(width, height)],
      seed: FIRST_SEED + game,
      variant: { growth },
    }).setup,
  );
const SIDES = Array.from({ length: 22 }, (_, index) => 4 + index);
const sizes = SIDES.flatMap((width) => SIDES.map((height) => [width, height]));
for (const mode of ["classic", "sprint"]) {
  const won = sizes.filter((size) => played(mode, ...size, 0).ending === "won");
  report(`rectangles filled at growth 1 in ${mode}`, `${won.length} of ${sizes.length}`);
}

const odd = sizes.filter(([width, height]) => width * height % 2);
const filled = odd.filter((size) => played("classic", ...size, 0, 3).ending === "won");
report("those with two odd sides filled at growth 3", `${filled.length} of ${odd.length}`);

function ratioOver(games, width, height) {
  const total = (width) =>
    seeds(games).reduce(
      (sum, game) => sum + played("sprint", width, height, game).match.steps,
      0,
    );
  return total(width) / total(width + 1);
}

// A few games give a ratio to about 3%, so any that comes near the target is measured again.
const ratios = odd.filter(([width, height]) => width >= height).map(
  (size) => {
    const games = Math.ceil(1500 / (size[0] * size[1]));
    const rough = ratioOver(games, ...size);
    if (rough < 1.09) return rough;
    const fine = ratioOver(6 * games, ...size);
    report(`${size.join("x")}, in ${6 * games} games`, `${fine.toFixed(3)}×`);
    return fine;
  },
);
report(
  "steps on odd sides against one more column",
  `median ${percentile(ratios, 0.5).toFixed(3)}×, worst ${Math.max(...ratios).toFixed(3)}×`,
);
