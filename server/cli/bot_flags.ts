import { InputError } from "../../model/input_error.ts";
import { DEFAULT_TIMEOUT } from "../bots/bot.ts";
import { type BotSpec, parseBot } from "../bots/bot_spec.ts";
import { type Arguments, UsageError } from "./command.ts";
import type { Terminal } from "./terminal.ts";

/** What `--help` says about a BOT. */
export const BOT_HELP =
  `BOT is easy, medium, hard or expert; a command line such as "python3 bot.py"; or
the URL of a Battlesnake server on this computer. NAME=BOT names it. A command gets
a line of JSON a step, prints N, E, S or W, and runs with your rights.`;

/** The bots that some BOT arguments name. */
export function botsIn(texts: readonly string[]): BotSpec[] {
  try {
    return texts.map(parseBot);
  } catch (error) {
    throw error instanceof InputError ? new UsageError(error.message) : error;
  }
}

/** The milliseconds that `--timeout` allows for a move. */
export function timeoutIn(args: Arguments): number {
  return args.integer("timeout", 1, 3_600_000) ?? DEFAULT_TIMEOUT;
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
