import { builtInLevel } from "../../levels/catalog.ts";
import { duelShare, versusRound } from "../support/games.ts";
import { percentile, report, timed } from "./measure.ts";

const times = [], levels = [builtInLevel("arena")];
for (let seed = 0; seed < 8; seed++) {
  const strengths = ["medium", ...Array(5).fill("hard")];
  versusRound(strengths, { seed, levels }, (step) => times.push(timed(step)));
}
const p99 = percentile(times, 0.99);
report(
  "five hard players and a medium one on arena, p99",
  `${(p99 / (1000 / 60)).toFixed(2)} of a frame (${p99.toFixed(1)} ms)`,
);
for (const pair of [["medium", "easy"], ["hard", "medium"]]) {
  const shares = ["box", "arena"].map((name) =>
    `${(100 * duelShare(...pair, { levels: [builtInLevel(name)] })).toFixed(1)}% on ${name}`
  );
  report(`${pair.join(" against ")}, 200 duels`, shares.join(", "));
}
