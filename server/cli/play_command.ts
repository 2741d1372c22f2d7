import { InputError } from "../../model/input_error.ts";
import { parseStoredLevel } from "../../model/level_text/stored_level.ts";
import { formatLevel } from "../../model/level_writer.ts";
import { MAX_SEED } from "../../model/random.ts";
import { MAX_REPLAY_BYTES } from "../../model/replay_reader.ts";
import { formatReplay } from "../../model/replay_writer.ts";
import { looksLikeReplay, readReplayFile } from "../../model/replays/replay_file.ts";
import { CLASSIC_RULES } from "../../model/rules.ts";
import { printable } from "../../model/text.ts";
import { normalVariant } from "../../model/twists/variant.ts";
import type { Launch } from "../../ui/protocol.ts";
import type { BotSpec } from "../bots/bot_spec.ts";
import { PageBots } from "../bots/page_bots.ts";
import { dataDir } from "../storage/data_dir.ts";
import { announce, handOver, withdraw } from "../storage/running.ts";
import { Storage } from "../storage/storage.ts";
import { readLimited, sourceName } from "../system/files.ts";
import { openBrowser } from "../system/open_browser.ts";
import { canStart } from "../system/programs.ts";
import { onEndingSignal } from "../system/signals.ts";
import { createApp } from "../web/app.ts";
import { DEFAULT_PORT, listen } from "../web/listen.ts";
import { Tabs } from "../web/tabs.ts";
import {
  adviseOnRules,
  BOT_HELP,
  botsIn,
  TIME_FLAGS,
  timeoutsIn,
  withPrepared,
} from "./bot_flags.ts";
import type { Command } from "./command.ts";
import { levelIn, levelNamedBy, warnOn } from "./find_level.ts";
import {
  BATTLESNAKE_BOARD,
  checkBoard,
  RULE_FLAGS,
  RULE_FLAGS_HELP,
  RULE_SETS_HELP,
  ruleSetIn,
  variantIn,
} from "./rule_flags.ts";
import type { Terminal } from "./terminal.ts";

const IDLE_SECONDS = 60;

/** How long requests in flight get to finish at the end. */
const SHUTDOWN_MS = 2000;

/** A large database is read through once the page has had time to load. */
const VERIFY_AFTER_MS = 2000;

/** `snake play`. */
export const command: Command = {
  help: `Usage: snake play [LEVEL | REPLAY] [--port N] [--no-open] [--seed N] [--slow]
                  [--bot BOT]... [--rules NAME] [RULES]

Serves the game on this computer, prints its URL and opens it in the browser.
If the game is already running, opens that one instead.

  LEVEL       a level file, a name from "snake levels", or a size such as 30x20
  REPLAY      a replay file, to watch, race or take over
  --port N    serve on this port; 0 is any free one (default: ${DEFAULT_PORT} if it is free)
  --no-open   don't open the browser
  --seed N    use this seed for every game, instead of a fresh one each time
  --slow      start in extra-slow mode, half a second a step
  --bot BOT   offer this bot in Watch and Versus; it may be given several times
  --timeout MS, --start-timeout MS
              a bot's time for a move, and on top of that for its first (default: 500, 8000)

${BOT_HELP}

${RULE_FLAGS_HELP}

${RULE_SETS_HELP} They are then the rules of Versus and Watch.`,
  switches: ["no-open", "slow"],
  options: ["port", "seed", "bot", "rules", ...TIME_FLAGS, ...RULE_FLAGS],
  maxOperands: 1,

  async run(args, terminal, loadAssets) {
    const port = args.integer("port", 0, 65535), seed = args.integer("seed", 0, MAX_SEED);
    const variant = normalVariant(variantIn(args), CLASSIC_RULES);
    const specs = botsIn(args.texts("bot")),
      bots = new PageBots(specs, timeoutsIn(args), terminal.warn),
      ruleSet = ruleSetIn(args);
    await withPrepared(specs, (ready) => Promise.resolve(ready.forEach(refuseUnstartable)));
    adviseOnRules(terminal, specs, ruleSet);
    const [name = ruleSet && BATTLESNAKE_BOARD] = args.operands, dir = dataDir();
    const opened = name === undefined ? {} : await levelOrReplay(name, terminal);
    const launch: Launch = { ...opened, seed, slow: args.has("slow"), variant, ruleSet };
    if (ruleSet && launch.level) checkBoard(ruleSet, parseStoredLevel(launch.level));
    const show = (url: string): Promise<boolean> => showUrl(url, !args.has("no-open"), terminal);

    // No route takes a program to run, so a launch with bots serves them itself.
    const running = dir && port === undefined && bots.names.length === 0
      ? await handOver(dir, launch)
      : undefined;
    if (running) {
      terminal.warn("the game is already running.");
      await show(running);
      return 0;
    }

    const assets = await loadAssets(), storage = await Storage.openOrMemory(dir, terminal.warn);
    const { promise: finished, resolve: quit } = Promise.withResolvers<void>();
    let openedBrowser = false;
    const idleSeconds = Number(Deno.env.get("SNAKE_IDLE_SECONDS")) || IDLE_SECONDS;
    const tabs = new Tabs(idleSeconds * 1000, () => openedBrowser && quit());
    const instance = crypto.randomUUID();
    const app = createApp({
      storage,
      assets,
      launch,
      instance,
      tabs,
      bots,
      quit,
      warn: terminal.warn,
    });
    try {
      const server = listen(app.fetch, port);
      onEndingSignal(quit);
      if (dir) await storage.lock.run(() => announce(dir, server.addr.port, instance));
      // Whatever this finds wrong and can't repair, a request will report.
      setTimeout(() => storage.verify().catch(() => {}), VERIFY_AFTER_MS);
      openedBrowser = await show(`http://127.0.0.1:${server.addr.port}/`);
      await finished;
      tabs.close();
      await Promise.race([server.shutdown(), new Promise((done) => setTimeout(done, SHUTDOWN_MS))]);
      return 0;
    } finally {
      bots.close();
      if (dir) await withdraw(dir, instance);
      await storage.close();
    }
  },
};

async function levelOrReplay(
  name: string,
  terminal: Terminal,
): Promise<Pick<Launch, "level" | "replay">> {
  const named = await levelNamedBy(name, terminal);
  if (named) return { level: formatLevel(named) };
  const bytes = await readLimited(name, MAX_REPLAY_BYTES);
  return looksLikeReplay(bytes, name)
    ? { replay: formatReplay(readReplayFile(bytes, sourceName(name))) }
    : { level: formatLevel(levelIn(bytes, name, warnOn(terminal))) };
}

/** Prints the URL and opens it if asked to. Says whether a browser was opened. */
async function showUrl(url: string, open: boolean, terminal: Terminal): Promise<boolean> {
  terminal.print(url);
  const opened = open && await openBrowser(url);
  if (open && !opened) terminal.warn(`no browser could be opened. Open ${url} yourself.`);
  return opened;
}

function refuseUnstartable(bot: BotSpec): void {
  const problem = "problem" in bot ? bot.problem : "command" in bot && !canStart(bot.command[0]) &&
    `can't be started: there is no program "${bot.command[0]}"`;
  if (problem) throw new InputError(printable(`the bot "${bot.name}" ${problem}.`));
}
