import { type Ending, solve } from "../../model/autopilot/solve.ts";
import type { Match } from "../../model/match.ts";
import { withVariant } from "../../model/modes/modes.ts";
import { MAX_SEED } from "../../model/random.ts";
import { MAX_REPLAY_STEPS } from "../../model/replay_reader.ts";
import { formatReplay } from "../../model/replay_writer.ts";
import { count, grouped, printable } from "../../model/text.ts";
import { writeUserFile } from "../files.ts";
import { type Command, UsageError } from "./command.ts";
import { findLevel } from "./find_level.ts";
import { RULE_FLAGS, RULE_FLAGS_HELP, variantIn } from "./rule_flags.ts";
import type { Terminal } from "./terminal.ts";

const DEFAULT_SEED = 1, MAX_GAMES = 1_000_000, BAR_WIDTH = 30, REDRAW_MS = 100;

interface Result {
  readonly ending: Ending;
  readonly steps: number;
  /** The share of the reachable cells that the snake covered in the end. */
  readonly filled: number;
}

/** `snake solve`. */
export const command: Command = {
  help: `Usage: snake solve LEVEL [--games N] [--seed N] [--rules classic|benchmark]
                         [--record FILE] [--json] [RULES]

Lets the autopilot play a level, and prints how far it gets. A game that stops
making progress is called stalled, and counts as lost.

  LEVEL           a level file, a name from "snake levels", or a size such as 30x20
  --games N       the number of games (default: 1)
  --seed N        the seed of the first game; each next game adds 1 (default: ${DEFAULT_SEED})
  --rules NAME    classic (the default), or benchmark: start length 1, growth 1,
                  apples that stay, and no entering the cell that the tail leaves
  --record FILE   save the first game as a replay
  --json          print {games, won, lost, meanSteps, standardError, seconds}

${RULE_FLAGS_HELP}`,
  switches: ["json"],
  options: ["games", "seed", "rules", "record", ...RULE_FLAGS],
  maxOperands: 1,

  async run(args, terminal) {
    const [name] = args.operands;
    const mode = args.text("rules") ?? "classic";
    const record = args.text("record"), variant = variantIn(args);
    const games = args.integer("games", 1, MAX_GAMES) ?? 1;
    const seed = args.integer("seed", 0, MAX_SEED) ?? DEFAULT_SEED;
    if (name === undefined) throw new UsageError("name a level");
    if (mode !== "classic" && mode !== "benchmark") {
      throw new UsageError(`--rules must be classic or benchmark, not "${printable(mode)}"`);
    }
    const levels = [await findLevel(name, terminal)], results: Result[] = [];
    const start = performance.now(), showProgress = progressBar(terminal, games);
    try {
      for (let game = 0; game < games; game++) {
        const { match, ending } = solve(
          withVariant(
            { mode, levels, speed: "normal", seed: seed + game >>> 0, seats: 1 },
            variant,
          ),
          (match) => showProgress(game + filled(match)),
        );
        results.push({ ending, steps: match.steps, filled: filled(match) });
        if (game === 0 && record !== undefined) {
          await writeUserFile(record, formatReplay(match.replay()));
        }
      }
    } finally {
      terminal.status("");
    }
    const summary = summarize(results, (performance.now() - start) / 1000);
    terminal.print(args.has("json") ? JSON.stringify(summary) : describe(results, summary));
    return 0;
  },
};

function filled({ game }: Match): number {
  return game.snakes[0].length / game.room;
}

function progressBar(terminal: Terminal, games: number): (done: number) => void {
  let shownAt = performance.now();
  return (done) => {
    if (performance.now() - shownAt < REDRAW_MS) return;
    shownAt = performance.now();
    const bar = "#".repeat(BAR_WIDTH * done / games).padEnd(BAR_WIDTH, "-");
    terminal.status(
      `[${bar}] game ${grouped(Math.min(games, Math.floor(done) + 1))} of ${grouped(games)}`,
    );
  };
}

type Summary = Record<"games" | "won" | "lost" | "meanSteps" | "standardError" | "seconds", number>;

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function summarize(results: readonly Result[], seconds: number): Summary {
  const games = results.length, won = results.filter(({ ending }) => ending === "won").length;
  const meanSteps = mean(results.map(({ steps }) => steps));
  const spread = mean(results.map(({ steps }) => (steps - meanSteps) ** 2));
  const standardError = games > 1 ? Math.sqrt(spread / (games - 1)) : 0;
  return { games, won, lost: games - won, meanSteps, standardError, seconds };
}

function describe(results: readonly Result[], summary: Summary): string {
  const { games, won, lost, meanSteps, standardError, seconds } = summary;
  const [died, stalled, unfinished] = ["died", "stalled", "unfinished"]
    .map((kind) => results.filter(({ ending }) => ending === kind).length);
  const atLimit = unfinished > 0
    ? `, ${grouped(unfinished)} reached the limit of ${count(MAX_REPLAY_STEPS, "step")}`
    : "";
  const decimal = (value: number): string =>
    value.toFixed(1).replace(/^\d+/, (whole) => grouped(Number(whole)));
  // Rounding down keeps 100% for a board that is full.
  const share = Math.floor(1000 * mean(results.map(({ filled }) => filled)) + 1e-6) / 10;
  return [
    `${count(games, "game")}: ${grouped(won)} won, ${grouped(lost)} lost` +
    (lost > 0 ? ` (${grouped(died)} died, ${grouped(stalled)} stalled${atLimit})` : ""),
    `Mean steps: ${decimal(meanSteps)} ± ${decimal(standardError)} (standard error)`,
    `Filled: ${share}% of the cells in reach, on average`,
    `Time: ${seconds.toFixed(2)} s, ${(seconds / games).toFixed(3)} s a game`,
  ].join("\n");
}
