import { builtInLevel } from "../../levels/catalog.ts";
import { SPEEDS } from "../../model/game/rules.ts";
import { duelShare, LAZY, versusRound } from "../support/games.ts";
import { percentile, report, timed } from "./measure.ts";

const on = (name) => ({ rulesVersion: 2, levels: [builtInLevel(name)] });

const times = [];
for (let seed = 0; seed < 8; seed++) {
  const strengths = ["medium", ...Array(5).fill("hard")];
  versusRound(strengths, { seed, ...on("arena") }, (step) => times.push(timed(step)));
}
const p99 = percentile(times, 0.99);
report(
  "five hard players and a medium one on arena, p99",
  `${(p99 / (1000 / 60)).toFixed(2)} of a frame (${p99.toFixed(1)} ms)`,
);

const lazyPairs = Object.keys(LAZY).flatMap((lazy) => [[lazy, "medium"], [lazy, "hard"]]);
for (const pair of [["medium", "easy"], ["hard", "medium"], ...lazyPairs]) {
  const shares = ["box", "arena"].map((name) =>
    `${(100 * duelShare(...pair, on(name))).toFixed(1)}% on ${name}`
  );
  report(`${pair.join(" against ")}, 200 duels`, shares.join(", "));
}

const steps = Array.from(
  { length: 200 },
  (_, i) => versusRound(["hard", "hard"], { seed: 1000 + i, ...on("arena") }).steps,
);
const [median, longest] = [0.5, 1].map((share) =>
  (percentile(steps, share) * SPEEDS.normal.stepMs / 1000).toFixed(0)
);
report("a round between two hard players on arena", `median ${median} s, longest ${longest} s`);
