import { MAX_SEED } from "../../../model/base/random.ts";
import { grouped, printable } from "../../../model/base/text.ts";
import { Match } from "../../../model/matches/match.ts";
import { whyNotFilled } from "../../../model/players/autopilot/limits.ts";
import { MAX_POSITIONS } from "../../../model/players/solver/solver.ts";
import type { BotSpec } from "../../bots/bot_spec.ts";
import { checkedOutput, REPLAY_FILE } from "../../output/output_file.ts";
import {
  adviseOnRules,
  BOT_HELP,
  botsIn,
  JOBS_FLAG,
  jobsIn,
  TIME_FLAGS,
  timeoutsIn,
  withPrepared,
} from "../common/bot_flags.ts";
import { type Command, UsageError } from "../common/command.ts";
import { findLevel } from "../common/find_level.ts";
import { playGames, stderrTo, warnOfFaults } from "../common/play_games.ts";
import {
  BATTLESNAKE_BOARD,
  checkBoard,
  checkedSetup,
  refuseOnPuzzle,
  RULE_FLAGS,
  RULE_SETS_HELP,
  ruleSetIn,
} from "../common/rule_flags.ts";
import { printSolution } from "../common/solve_puzzle.ts";
import { formatColumns } from "../text/columns.ts";
import { figuresOf, summarize, type Summary } from "./solve_figures.ts";

const DEFAULT_SEED = 1;
const MAX_GAMES = 1_000_000;

/** `snake solve`. */
export const command: Command = {
  usage: ["solve LEVEL [FLAGS]"],
  about:
    'Lets the autopilot play a level, and prints how far it gets. A game that stops making progress is called stalled, and counts as lost. LEVEL is a file, a name from "snake levels", or a size such as 30x20.',
  flags: [
    { name: "games", value: "N", help: "the number of games (default: 1)" },
    {
      name: "seed",
      value: "N",
      help: `the seed of the first game; each next game adds 1 (default: ${DEFAULT_SEED})`,
    },
    {
      name: "rules",
      value: "NAME",
      help:
        "classic (the default); sprint: growth 1, and apples that stay; or benchmark: the same from length 1, and no entering the cell that the tail leaves",
    },
    {
      name: "bot",
      value: "BOT",
      help: "let this bot play, and show the autopilot's figures beside its own",
    },
    ...TIME_FLAGS,
    JOBS_FLAG,
    { name: "record", value: "FILE", help: "save the first game as a replay" },
    {
      name: "json",
      help:
        "print {games, won, lost, meanSteps, standardError, seconds, results}, with {seed, ending, steps, filled} for each game; and with a bot, its faults and the same for the autopilot",
    },
    ...RULE_FLAGS,
  ],
  notes: [
    `For a puzzle, a level with an exit, it prints a shortest solution, or that there is none, or that it gave up, at ${
      grouped(MAX_POSITIONS)
    } positions or fewer if they are crowded. A puzzle takes only --record, and --json, which prints {solvable, par, moves}.`,
    BOT_HELP,
    RULE_SETS_HELP,
  ],
  maxOperands: 1,

  async run(args, terminal) {
    const ruleSet = ruleSetIn(args, ["sprint", "classic", "benchmark"]);
    const mode = !ruleSet && args.text("rules") || "classic";
    const [name = ruleSet && BATTLESNAKE_BOARD] = args.operands;

    const games = args.integer("games", 1, MAX_GAMES) ?? 1;
    const seed = args.integer("seed", 0, MAX_SEED) ?? DEFAULT_SEED;
    const named = botsIn(args.texts("bot"));
    const timeouts = timeoutsIn(args);
    if (name === undefined) throw new UsageError("name a level");
    if (named.length > 1) throw new UsageError('give one --bot; "snake arena" compares several');
    const record = await checkedOutput(args.text("record"), REPLAY_FILE);
    const level = checkBoard(ruleSet, await findLevel(name, terminal));
    if (level.puzzle) {
      refuseOnPuzzle(args, command.flags.filter(({ name, value }) => value && name !== "record"));
      return await printSolution(level, record, args, terminal);
    }
    adviseOnRules(terminal, named, ruleSet);
    // A quota would end a Sprint before the board is full.
    const levels = [mode === "sprint" ? { ...level, quota: undefined } : level];
    const setup = checkedSetup({ mode, levels, speed: "normal", seed, seats: 1, ruleSet }, args);
    const play = async (
      bots: readonly BotSpec[],
      isRecorded: boolean,
    ): Promise<[Summary, faults: number]> => {
      const seats = [...bots.keys()];
      const start = performance.now();
      const fixtures = Array.from(
        { length: games },
        (_, index) => ({
          index,
          seed: seed + index >>> 0,
          seats,
          keepsReplay: isRecorded && index === 0,
        }),
      );
      const outcomes = await playGames(
        { setup, bots, groups: [fixtures], timeouts, jobs: jobsIn(args) },
        terminal,
        {
          stderr: stderrTo(terminal, bots),
          keep: (_, replay) => replay === undefined ? undefined : record!.write(replay),
        },
      );
      warnOfFaults(terminal, bots, outcomes);
      const faults = outcomes.reduce((sum, { conduct }) => sum + (conduct[0]?.faults ?? 0), 0);
      return [summarize(outcomes, (performance.now() - start) / 1000), faults];
    };
    const [own, faults] = await withPrepared(
      named,
      timeouts,
      (bots) => play(bots, record !== undefined),
    );
    const [autopilot] = named.length > 0 ? await play([], false) : [];
    const say = terminal[record?.isPiped ? "warn" : "print"];
    if (args.has("json")) say(JSON.stringify(autopilot ? { ...own, faults, autopilot } : own));
    else if (autopilot) say(sideBySide(named[0], own, autopilot));
    else say(figuresOf(own).map(([label, ...words]) => `${label}: ${words.join(" ")}`).join("\n"));
    const lostOne = (autopilot ?? own).results.some(({ ending }) =>
      ending === "died" || ending === "stalled"
    );
    if (lostOne && !args.has("json")) {
      say(`Why the autopilot lost: ${whyNotFilled(new Match(setup).game)}`);
    }
    return 0;
  },
};

function sideBySide({ name }: BotSpec, own: Summary, autopilot: Summary): string {
  const theirs = figuresOf(autopilot);
  const rows = figuresOf(own).map(([label, figure], row) => [label, figure, theirs[row][1]]);
  return formatColumns([["", printable(name), "The autopilot"], ...rows], "lll").join("\n");
}
