// What many solo games add up to.
import { count, grouped } from "../../../model/base/text.ts";
import { MAX_REPLAY_STEPS } from "../../../model/replays/reader.ts";
import type { Outcome } from "../../bots/batch.ts";

/** One game, as `--json` lists it. */
type SoloResult = Pick<Outcome, "seed" | "ending" | "steps" | "filled">;

/** One player's games, as `--json` prints them. */
export interface Summary
  extends Record<"games" | "won" | "lost" | "meanSteps" | "standardError" | "seconds", number> {
  readonly results: readonly SoloResult[];
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Sums up some games that took so long. */
export function summarize(outcomes: readonly Outcome[], seconds: number): Summary {
  const results = outcomes.map(({ seed, ending, steps, filled }) => ({
    seed,
    ending,
    steps,
    filled,
  }));
  const games = results.length;
  const won = results.filter(({ ending }) => ending === "won").length;
  const meanSteps = mean(results.map(({ steps }) => steps));
  const spread = mean(results.map(({ steps }) => (steps - meanSteps) ** 2));
  const standardError = games > 1 ? Math.sqrt(spread / (games - 1)) : 0;
  return { games, won, lost: games - won, meanSteps, standardError, seconds, results };
}

/** Rounding down keeps 100% for a board that is full. */
function percent(share: number): string {
  return `${Math.floor(1000 * share + 1e-6) / 10}%`;
}

function decimal(value: number): string {
  return value.toFixed(1).replace(/^\d+/, (whole) => grouped(Number(whole)));
}

/** The values that a quarter, a half and three quarters of some are at or below. */
function quartiles(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return [0.25, 0.5, 0.75].map((share) => sorted[Math.ceil(share * sorted.length) - 1]);
}

/** A summary as labelled figures. The worst game filled the least, and of those took the longest. */
export function figuresOf(
  { games, won, lost, meanSteps, standardError, seconds, results }: Summary,
): [label: string, figure: string, gloss?: string][] {
  const [died, stalled, unfinished, failed] = ["died", "stalled", "unfinished", "failed"]
    .map((kind) => results.filter(({ ending }) => ending === kind).length);
  const losses = [
    `${grouped(died)} died, ${grouped(stalled)} stalled`,
    unfinished > 0 &&
    `${grouped(unfinished)} reached the limit of ${count(MAX_REPLAY_STEPS, "step")}`,
    failed > 0 && `${grouped(failed)} failed`,
  ].filter(Boolean).join(", ");
  const worst = results.reduce((a, b) => (b.filled - a.filled || a.steps - b.steps) < 0 ? b : a);
  const filled = results.map((result) => result.filled);
  return [
    [
      count(games, "game"),
      `${grouped(won)} won, ${grouped(lost)} lost${lost > 0 ? ` (${losses})` : ""}`,
    ],
    ["Mean steps", `${decimal(meanSteps)} ± ${decimal(standardError)}`, "(standard error)"],
    ["Filled", `${percent(mean(filled))}`, "of the cells in reach, on average"],
    ["Quartiles of steps", quartiles(results.map(({ steps }) => steps)).map(grouped).join(" / ")],
    ["Quartiles of filled", quartiles(filled).map(percent).join(" / ")],
    [
      "Worst seed",
      `${worst.seed} (${worst.ending}, ${count(worst.steps, "step")}, ${percent(worst.filled)})`,
    ],
    ["Time", `${seconds.toFixed(2)} s, ${(seconds / games).toFixed(3)} s a game`],
  ];
}
