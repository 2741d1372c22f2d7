import { solve } from "../../model/autopilot/solve.ts";
import { openLevel } from "../../model/level.ts";
import { matchOf } from "../support/games.ts";
import { seeds } from "../support/late_player.ts";
import { percentile, report } from "./measure.ts";

/** The pilot was tuned on seeds below 1,000. */
const FIRST_SEED = 1_000_000;

const atGrowth1 = (mode, width, height, game) =>
  solve(
    matchOf({
      mode,
      levels: [openLevel(width, height)],
      seed: FIRST_SEED + game,
      variant: { growth: 1 },
    }).setup,
  );
const SIDES = Array.from({ length: 22 }, (_, index) => 4 + index);
const sizes = SIDES.flatMap((width) => SIDES.map((height) => [width, height]));
for (const mode of ["classic", "sprint"]) {
  const won = sizes.filter((size) => atGrowth1(mode, ...size, 0).ending === "won");
  report(`rectangles filled at growth 1 in ${mode}`, `${won.length} of ${sizes.length}`);
}

/** The mean of enough games to be good to about 2%. */
function meanSteps(width, height) {
  const games = Math.ceil(1500 / (width * height));
  return seeds(games).reduce(
    (sum, game) => sum + atGrowth1("sprint", width, height, game).match.steps,
    0,
  ) / games;
}
const ratios = sizes.filter(([width, height]) => width * height % 2 && width >= height)
  .map(([width, height]) => meanSteps(width, height) / meanSteps(width + 1, height));
report(
  "steps on odd sides against one more column",
  `median ${percentile(ratios, 0.5).toFixed(3)}×, worst ${Math.max(...ratios).toFixed(3)}×`,
);
