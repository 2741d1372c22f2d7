import { messageOf } from "../../model/base/input_error.ts";
import { printable } from "../../model/base/text.ts";
import { PROBE_COMMAND, touchDatabase } from "../database/panic_probe.ts";
import { bypassProxy } from "../system/loopback.ts";
import { Interrupted } from "../system/signals.ts";
import { VERSION } from "../version.ts";
import type { PageSource } from "../web/assets.ts";
import { Arguments, type Command, UsageError } from "./common/command.ts";
import { helpOf } from "./help.ts";
import { systemTerminal, type Terminal } from "./text/terminal.ts";

/** Loaded on demand, so that a short command does not pay for the server. */
const COMMANDS: Readonly<Record<string, () => Promise<{ command: Command }>>> = {
  play: () => import("./play/play_command.ts"),
  test: () => import("./test/test_command.ts"),
  levels: () => import("./levels/levels_command.ts"),
  scores: () => import("./data/scores_command.ts"),
  data: () => import("./data/data_command.ts"),
  replay: () => import("./replay/replay_command.ts"),
  arena: () => import("./arena/arena_command.ts"),
  page: () => import("./page/page_command.ts"),
  solve: () => import("./solve/solve_command.ts"),
};

const HELP = `Snake: the game in your browser, and its rules in your terminal.

Usage:
  snake                       open the game (the same as snake play)
  snake play [LEVEL]          open the game on a level, or on a replay file
  snake test [LEVEL...]       demonstrate the rules as text
  snake levels [FILE...]      list the levels, or check level files
  snake scores                show, export, import or reset the high scores
  snake data                  show, export or import all that is stored
  snake replay FILE           show how a recorded game ends
  snake solve LEVEL           see how far the autopilot or a bot gets on a level
  snake arena BOT BOT...      hold a contest between bots
  snake page FILE             write the whole game as one HTML file
  snake COMMAND --help        a command's flags
  snake --version

LEVEL is a file, a name from "snake levels", or a size such as 30x20.
In place of a file, - means stdin or stdout, and a link from the game can be read.
Data lives in your user data folder, or in SNAKE_DATA_DIR if that is set.`;

/** Runs a command line, and returns the exit code: 1 for bad input or storage, 2 for bad usage. */
export async function run(
  args: readonly string[],
  loadPage: PageSource,
  terminal: Terminal = systemTerminal(),
): Promise<number> {
  const [first = "play"] = args;
  const [name, rest] = first.startsWith("-") ? ["play", args] : [first, args.slice(1)];
  const isKnown = Object.hasOwn(COMMANDS, name);
  try {
    bypassProxy();
    if (first === PROBE_COMMAND) await touchDatabase(args[1]);
    else if (["--help", "-h", "help"].includes(first)) terminal.print(HELP);
    else if (["--version", "-V"].includes(first)) terminal.print(`snake ${VERSION}`);
    else if (!isKnown) {
      const hint = /[./\\]/.test(name) ? `. To play a level, use "snake play FILE"` : "";
      throw new UsageError(`unknown command "${printable(name)}"${hint}`);
    } else {
      const { command } = await COMMANDS[name]();
      const parsed = new Arguments(rest, command);
      if (!parsed.has("help")) return await command.run(parsed, terminal, loadPage);
      terminal.print(helpOf(command));
    }
    return 0;
  } catch (error) {
    if (error instanceof Deno.errors.BrokenPipe) return 0;
    if (error instanceof Interrupted) return 130;
    if (!(error instanceof UsageError)) {
      terminal.warn(messageOf(error));
      return 1;
    }
    terminal.warn(
      `${error.message}\nTry "snake ${isKnown && first === name ? `${name} ` : ""}--help".`,
    );
    return 2;
  }
}
