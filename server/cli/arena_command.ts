import { join } from "@std/path";
import { InputError } from "../../model/input_error.ts";
import { withVariant } from "../../model/modes/modes.ts";
import { seatsUnder } from "../../model/modes/versus_rules_4.ts";
import { MAX_SEED } from "../../model/random.ts";
import { printable } from "../../model/text.ts";
import type { BotSpec } from "../bots/bot_spec.ts";
import { standingsAfter } from "../contest/standings.ts";
import { duelsOf, numbered, pairsAmong, roundsOf } from "../contest/fixtures.ts";
import type { Spectator } from "../bots/pool.ts";
import { fileProblem, writeUserFile } from "../system/files.ts";
import {
  adviseOnRules,
  BOT_HELP,
  botsIn,
  jobsIn,
  TIME_FLAGS,
  timeoutsIn,
  withPrepared,
} from "./bot_flags.ts";
import { type Command, UsageError } from "./command.ts";
import { findLevel } from "./find_level.ts";
import { playGames, stderrTo, warnOfFaults } from "./play_games.ts";
import {
  BATTLESNAKE_BOARD,
  checkBoard,
  RULE_FLAGS,
  RULE_FLAGS_HELP,
  RULE_SETS_HELP,
  ruleSetIn,
  variantIn,
} from "./rule_flags.ts";
import { formatContest } from "./standings_text.ts";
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
                   [--seats N] [--rules NAME] [--timeout MS] [--jobs N]
                   [--replays DIR] [--json] [RULES]
       snake arena --starter python|java|js

Plays one-round duels between every pair of bots, and prints the standings.

  --level LEVEL   a file, a name from "snake levels", or a size (default: ${DEFAULT_LEVEL})
  --games N       the duels for each pair; each seed is played from both seats (default: ${DEFAULT_GAMES})
  --seats N       the snakes in a game: up to 6, or 8 under Battlesnake's rules (default: 2)
  --jobs N        the games at once (default: one for each core)
  --seed N        the first seed (default: ${DEFAULT_SEED})
  --timeout MS    the time for a move (default: 500)
  --replays DIR   save every duel there, and each bot's stderr
  --json          print {standings: [{name, played, won, drawn, lost, faults, points}]}
  --starter LANG  print a bot to start from

${BOT_HELP}

${RULE_FLAGS_HELP}

${RULE_SETS_HELP}`,
  switches: ["json"],
  options: [
    "level",
    "games",
    "seed",
    ...TIME_FLAGS,
    "rules",
    "seats",
    "jobs",
    "replays",
    "starter",
    ...RULE_FLAGS,
  ],
  maxOperands: Infinity,

  async run(args, terminal) {
    const language = args.text("starter");
    if (language !== undefined) {
      terminal.print(starterIn(language).trimEnd());
      return 0;
    }
    const bots = botsIn(args.operands), dir = args.text("replays"), ruleSet = ruleSetIn(args);
    const seats = args.integer("seats", 2, seatsUnder(ruleSet)) ?? 2,
      pairs = pairsAmong(bots.length);
    if (bots.length < seats) {
      throw new UsageError(`name at least ${seats === 2 ? "two" : seats} bots`);
    }
    const games = args.integer("games", 1, Math.floor(MAX_DUELS / pairs.length)) ?? DEFAULT_GAMES;
    const seed = args.integer("seed", 0, MAX_SEED) ?? DEFAULT_SEED,
      timeouts = timeoutsIn(args),
      variant = variantIn(args);
    const level = await findLevel(
      args.text("level") ?? (ruleSet ? BATTLESNAKE_BOARD : DEFAULT_LEVEL),
      terminal,
    );
    const levels = [checkBoard(ruleSet, level)];
    const setup = withVariant({
      mode: "duel",
      rulesVersion: 4,
      ruleSet,
      levels,
      speed: "normal",
      seed,
      seats,
    }, variant);
    const lineUps = seats === 2
      ? duelsOf(pairs, games, seed)
      : roundsOf(bots.length, seats, games, seed);
    const folder = dir === undefined ? undefined : await folderAt(dir, bots, lineUps.flat().length);
    adviseOnRules(terminal, bots, ruleSet);
    const outcomes = await withPrepared(bots, (bots) =>
      playGames(
        { setup, bots, groups: numbered(lineUps, !!folder), timeouts, jobs: jobsIn(args) },
        terminal,
        folder ?? { stderr: stderrTo(terminal, bots, STDERR_LINES), keep: () => Promise.resolve() },
      ));
    await folder?.keepStderr();
    warnOfFaults(terminal, bots, outcomes);
    const standings = standingsAfter(bots.length, outcomes);
    terminal.print(
      args.has("json")
        ? JSON.stringify({
          standings: standings.map(({ bot, against: _, ...results }) => ({
            name: bots[bot].name,
            ...results,
          })),
        })
        : formatContest(bots, standings),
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
    keep({ index, seats }, replay = "") {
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
