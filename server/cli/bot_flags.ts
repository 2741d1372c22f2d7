import { InputError } from "../../model/input_error.ts";
import { DEFAULT_TIMEOUT } from "../bots/bot.ts";
import { type BotSpec, parseBot } from "../bots/bot_spec.ts";
import { type Arguments, UsageError } from "./command.ts";

/** What `--help` says about a BOT. */
export const BOT_HELP =
  `BOT is easy, medium or hard; a command line such as "python3 bot.py"; or the
URL of a Battlesnake server on this computer. NAME=BOT names it. A command gets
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
