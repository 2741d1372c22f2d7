import { join } from "@std/path";
import { InputError } from "../../model/input_error.ts";
import { withVariant } from "../../model/modes/modes.ts";
import { MAX_SEED } from "../../model/random.ts";
import { grouped, printable } from "../../model/text.ts";
import type { Outcome } from "../bots/batch.ts";
import type { BotSpec } from "../bots/bot_spec.ts";
import { fixturesOf, pointsOf, type Standing, standingsAfter } from "../bots/contest.ts";
import type { Spectator } from "../bots/pool.ts";
import { fileProblem, writeUserFile } from "../system/files.ts";
import { BOT_HELP, botsIn, timeoutIn } from "./bot_flags.ts";
import { formatColumns } from "./columns.ts";
import { type Command, UsageError } from "./command.ts";
import { findLevel } from "./find_level.ts";
import { playGames, stderrTo, warnOfFaults } from "./play_games.ts";
import { RULE_FLAGS, RULE_FLAGS_HELP, variantIn } from "./rule_flags.ts";
import java from "../bots/starters/java.txt" with { type: "text" };
import js from "../bots/starters/js.txt" with { type: "text" };
import python from "../bots/starters/python.txt" with { type: "text" };

const STARTERS = new Map([["python", python], ["java", java], ["js", js]]);

/** It has no walls, which many Battlesnake bots don't see. */
const DEFAULT_LEVEL = "17x15";

const DEFAULT_GAMES = 10, DEFAULT_SEED = 1, MAX_DUELS = 1_000_000;

/** How much of a bot's stderr is shown, in lines, and kept in a file, in characters. */
const STDERR_LINES = 50, STDERR_KEPT = 4 * 1024 * 1024;

/** `snake arena`. */
export const command: Command = {
  help: `Usage: snake arena BOT BOT... [--level LEVEL] [--games N] [--seed N]
                   [--timeout MS] [--replays DIR] [--json] [RULES]
       snake arena --starter python|java|js

Plays one-round duels between every pair of bots, and prints the standings.

  --level LEVEL   a file, a name from "snake levels", or a size (default: ${DEFAULT_LEVEL})
  --games N       the duels for each pair; each seed is played from both seats (default: ${DEFAULT_GAMES})
  --seed N        the first seed (default: ${DEFAULT_SEED})
  --timeout MS    the time for a move (default: 500)
  --replays DIR   save every duel there, and each bot's stderr
  --json          print {standings: [{name, played, won, drawn, lost, faults}]}
  --starter LANG  print a bot to start from

${BOT_HELP}

${RULE_FLAGS_HELP}`,
  switches: ["json"],
  options: ["level", "games", "seed", "timeout", "replays", "starter", ...RULE_FLAGS],
  maxOperands: Infinity,

  async run(args, terminal) {
    const language = args.text("starter");
    if (language !== undefined) {
      terminal.print(starterIn(language).trimEnd());
      return 0;
    }
    const bots = botsIn(args.operands),
      dir = args.text("replays"),
      pairs = bots.length * (bots.length - 1) / 2;
    if (bots.length < 2) throw new UsageError("name at least two bots");
    const games = args.integer("games", 1, Math.floor(MAX_DUELS / pairs)) ?? DEFAULT_GAMES;
    const seed = args.integer("seed", 0, MAX_SEED) ?? DEFAULT_SEED,
      timeout = timeoutIn(args),
      variant = variantIn(args);
    const levels = [await findLevel(args.text("level") ?? DEFAULT_LEVEL, terminal)];
    const setup = withVariant({
      mode: "duel",
      rulesVersion: 3,
      levels,
      speed: "normal",
      seed,
      seats: 2,
    }, variant);
    const folder = dir === undefined ? undefined : await folderAt(dir, bots, pairs * games);
    const outcomes = await playGames(
      { setup, bots, groups: fixturesOf(bots.length, games, seed, !!folder), timeout },
      terminal,
      folder ?? { stderr: stderrTo(terminal, bots, STDERR_LINES), keep: () => Promise.resolve() },
    );
    await folder?.keepStderr();
    warnOfFaults(terminal, bots, outcomes);
    const standings = standingsAfter(bots.length, outcomes);
    terminal.print(
      args.has("json")
        ? JSON.stringify({
          standings: standings.map(({ bot, ...results }) => ({ name: bots[bot].name, ...results })),
        })
        : [...formatStandings(bots, standings), "", ...formatPairings(bots, standings, outcomes)]
          .join("\n"),
    );
    return 0;
  },
};

function starterIn(language: string): string {
  if (STARTERS.has(language)) return STARTERS.get(language)!;
  throw new UsageError(
    `--starter must be one of ${[...STARTERS.keys()].join(", ")}, not "${printable(language)}"`,
  );
}

/** What puts a contest's replays, and its bots' stderr, into a folder. */
async function folderAt(
  dir: string,
  bots: readonly BotSpec[],
  duels: number,
): Promise<Omit<Spectator, "progress"> & { keepStderr(): Promise<void> }> {
  if (dir === "-") throw new UsageError("--replays takes a folder");
  await Deno.mkdir(dir, { recursive: true }).catch((error) => {
    throw new InputError(`${printable(dir)}: can't be used as a folder: ${fileProblem(error)}.`);
  });
  const slugs = bots.map(({ name }) =>
    [...name.replace(/[^\p{L}\p{N}]+/gu, "_")].slice(-24).join("")
  );
  const logs = bots.map(() => "");
  return {
    stderr: (bot, text) => void (logs[bot].length < STDERR_KEPT && (logs[bot] += text)),
    keep({ index, seats }, replay) {
      const number = `${index + 1}`.padStart(`${duels}`.length, "0");
      return writeUserFile(
        join(dir, `${number}-${seats.map((bot) => slugs[bot]).join("-vs-")}.json`),
        replay,
      );
    },
    async keepStderr() {
      for (const [bot, log] of logs.entries()) {
        if (log) await writeUserFile(join(dir, `stderr-${bot + 1}-${slugs[bot]}.txt`), log);
      }
    },
  };
}

function formatStandings(bots: readonly BotSpec[], standings: readonly Standing[]): string[] {
  const rows = standings.map((standing, place) => {
    const { bot, played, won, drawn, lost, faults } = standing;
    return [
      `${place + 1}`,
      printable(bots[bot].name),
      pointsOf(standing).toFixed(1),
      ...[played, won, drawn, lost, faults].map(grouped),
    ];
  });
  return formatColumns([
    ["#", "Bot", "Points", "Played", "Won", "Drawn", "Lost", "Faults"],
    ...rows,
  ], "rlrrrrrr");
}

function formatPairings(
  bots: readonly BotSpec[],
  standings: readonly Standing[],
  outcomes: readonly Outcome[],
): string[] {
  const wins = bots.map(() => bots.map(() => 0));
  for (const { seats, winner } of outcomes) {
    if (winner !== undefined) wins[seats[winner]][seats[1 - winner]]++;
  }
  const rows = standings.map(({ bot }, place) => [
    `${place + 1}`,
    printable(bots[bot].name),
    ...standings.map(({ bot: other }) =>
      other === bot ? "." : `${wins[bot][other]}-${wins[other][bot]}`
    ),
  ]);
  const heads = ["#", "Won-lost against", ...standings.map((_, place) => `${place + 1}`)];
  return formatColumns([heads, ...rows], "rl" + "r".repeat(bots.length));
}
