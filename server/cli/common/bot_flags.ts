import { InputError } from "../../../model/base/input_error.ts";
import { printable } from "../../../model/base/text.ts";
import { DEFAULT_START_TIMEOUT, DEFAULT_TIMEOUT, type Timeouts } from "../../bots/bot.ts";
import { type BotSpec, parseBot } from "../../bots/bot_spec.ts";
import { HandIns } from "../../bots/hand_ins/hand_ins.ts";
import { canStart } from "../../system/programs.ts";
import { Interrupted, onEndingSignal } from "../../system/signals.ts";
import { pathsMatching } from "../../system/wildcards.ts";
import type { Terminal } from "../text/terminal.ts";
import { type Arguments, type Flag, UsageError } from "./command.ts";

/** What `--help` says about a BOT. */
export const BOT_HELP =
  `BOT is easy, medium, hard or expert; a Python, JavaScript or Java file, or a folder with one; a command line such as "python3 bot.py"; or the URL of a Battlesnake server on this computer. NAME=BOT names it. A program gets a line of JSON a step, prints N, E, S or W, and runs with your rights.`;

/** The bots that some BOT arguments name. Hand-ins that would share a name are told apart by their paths. */
export function botsIn(texts: readonly string[]): BotSpec[] {
  try {
    const paths = texts.flatMap((text) => {
      const matches = pathsMatching(text);
      return matches.length > 0 ? matches : text;
    });
    const bots = paths.map(parseBot);
    return bots.map((bot, index) =>
      "handIn" in bot &&
        bots.some((other, at) => other.name === bot.name && paths[at] !== paths[index])
        ? { ...bot, name: paths[index] }
        : bot
    );
  } catch (error) {
    throw error instanceof InputError ? new UsageError(error.message) : error;
  }
}

/** Runs an action with those of some bots that are hand-ins made ready to start. */
export async function withPrepared<T>(
  bots: readonly BotSpec[],
  timeouts: Timeouts,
  action: (bots: BotSpec[]) => Promise<T>,
): Promise<T> {
  const stopping = new AbortController();
  const handIns = new HandIns(timeouts, stopping.signal);
  const ready: BotSpec[] = [];
  const atOnce = navigator.hardwareConcurrency;
  const stopListening = onEndingSignal(() => stopping.abort(new Interrupted()));
  try {
    while (ready.length < bots.length && !stopping.signal.aborted) {
      ready.push(
        ...await Promise.all(
          bots.slice(ready.length, ready.length + atOnce).map((bot) => handIns.prepare(bot)),
        ),
      );
    }
    stopping.signal.throwIfAborted();
    return await action(ready);
  } finally {
    handIns.close();
    stopListening();
  }
}

/** Throws an `InputError` for the first of some bots that has no program to start. */
export function refuseUnstartable(bots: readonly BotSpec[], timeouts: Timeouts): Promise<void> {
  return withPrepared(bots, timeouts, (ready) => {
    for (const bot of ready) {
      const problem = "problem" in bot
        ? bot.problem
        : "command" in bot && !canStart(bot.command[0]) &&
          `can't be started: there is no program, file or built-in player "${bot.command[0]}"`;
      if (problem) throw new InputError(printable(`the bot "${bot.name}" ${problem}.`));
    }
    return Promise.resolve();
  });
}

/** The flags that limit a bot's time. */
export const TIME_FLAGS: readonly Flag[] = [
  { name: "timeout", value: "MS", help: `a bot's time for a move (default: ${DEFAULT_TIMEOUT})` },
  {
    name: "start-timeout",
    value: "MS",
    help: `what its first answer may take on top of that (default: ${DEFAULT_START_TIMEOUT})`,
  },
];

/** The flag that limits the games at once. */
export const JOBS_FLAG: Flag = {
  name: "jobs",
  value: "N",
  help: "the games at once (default: one for each core)",
};

/** The milliseconds that those flags allow. */
export function timeoutsIn(args: Arguments): Timeouts {
  return {
    timeout: args.integer("timeout", 1, 3_600_000) ?? DEFAULT_TIMEOUT,
    startTimeout: args.integer("start-timeout", 0, 3_600_000) ?? DEFAULT_START_TIMEOUT,
  };
}

/** The games at once that `--jobs` allows. */
export function jobsIn(args: Arguments): number | undefined {
  return args.integer("jobs", 1, 64);
}

/** Tells the owner of a Battlesnake server that it is not playing its own game. */
export function adviseOnRules(
  terminal: Terminal,
  bots: readonly BotSpec[],
  ruleSet: string | undefined,
): void {
  if (ruleSet || !bots.some((bot) => "url" in bot)) return;
  terminal.warn("these are Snake's own rules. For Battlesnake's, add --rules battlesnake.");
}
