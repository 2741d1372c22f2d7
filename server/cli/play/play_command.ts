import { InputError } from "../../../model/base/input_error.ts";
import { hasLink, type Linked, parseLink } from "../../../model/base/link.ts";
import { MAX_SEED } from "../../../model/base/random.ts";
import { printable } from "../../../model/base/text.ts";
import { CLASSIC_RULES } from "../../../model/game/rules.ts";
import { openLevel } from "../../../model/levels/level.ts";
import { parseWrittenLevel } from "../../../model/levels/text/stored_level.ts";
import { formatLevel } from "../../../model/levels/text/writer.ts";
import { MAX_REPLAY_BYTES } from "../../../model/replays/reader.ts";
import { looksLikeReplay, readReplayFile } from "../../../model/replays/replay_file.ts";
import { formatReplay } from "../../../model/replays/writer.ts";
import { normalVariant } from "../../../model/rules/twists/variant.ts";
import type { Launch } from "../../api/protocol.ts";
import { PageBots } from "../../bots/page_bots.ts";
import { ContestFolder, contestIn } from "../../contest/folder.ts";
import { Projector } from "../../contest/projector.ts";
import { dataDir } from "../../storage/data_dir.ts";
import { handOver } from "../../storage/running.ts";
import { Storage } from "../../storage/storage.ts";
import { readText, sourceName } from "../../system/files.ts";
import { checkLaunch } from "../../web/launches.ts";
import {
  adviseOnRules,
  BOT_HELP,
  botsIn,
  refuseUnstartable,
  TIME_FLAGS,
  timeoutsIn,
} from "../common/bot_flags.ts";
import type { Command } from "../common/command.ts";
import { levelIn, levelNamedBy, warnOn } from "../common/find_level.ts";
import { PAGE_FLAGS } from "../common/page_flags.ts";
import {
  BATTLESNAKE_BOARD,
  checkBoard,
  checkedSetup,
  RULE_FLAGS,
  RULE_SETS_HELP,
  ruleSetIn,
  variantIn,
} from "../common/rule_flags.ts";
import { portIn, serveContest, type ServedPage, servePage, showUrl } from "../common/serve_page.ts";
import type { Terminal } from "../text/terminal.ts";

/** `snake play`. */
export const command: Command = {
  usage: ["play [LEVEL | REPLAY | DIR] [FLAGS]"],
  about:
    "Serves the game on this computer, prints its URL and opens it in the browser. If the game is already running, opens that one instead.",
  flags: [
    ...PAGE_FLAGS,
    {
      name: "seed",
      value: "N",
      help: "use this seed for every game, instead of a fresh one each time",
    },
    { name: "slow", help: "start in extra-slow mode, half a second a step" },
    {
      name: "bot",
      value: "BOT",
      help: "offer this bot in Watch and Versus; it may be given several times",
    },
    ...TIME_FLAGS,
    {
      name: "rules",
      value: "NAME",
      help: "the rules of Versus and Watch: classic, or one of Battlesnake's rule sets",
    },
    ...RULE_FLAGS,
  ],
  notes: [
    'LEVEL is a file, a name from "snake levels", or a size such as 30x20. REPLAY is a replay file, to watch, race or take over. DIR is the --replays folder of a contest.',
    BOT_HELP,
    RULE_SETS_HELP,
  ],
  maxOperands: 1,

  async run(args, terminal, loadPage) {
    const port = portIn(args);
    const seed = args.integer("seed", 0, MAX_SEED);
    const variant = normalVariant(variantIn(args), CLASSIC_RULES);
    const specs = botsIn(args.texts("bot"));
    const bots = new PageBots(specs, timeoutsIn(args), terminal.warn);
    const ruleSet = ruleSetIn(args);
    checkedSetup({
      mode: "classic",
      levels: [openLevel(1, 1)],
      speed: "normal",
      seed: 0,
      seats: 1,
      ruleSet,
    }, args);
    await refuseUnstartable(specs, timeoutsIn(args));
    adviseOnRules(terminal, specs, ruleSet);
    const [name = ruleSet && BATTLESNAKE_BOARD] = args.operands;
    const dir = dataDir();
    const contest = name === undefined ? undefined : await contestIn(name);
    if (contest) {
      const projector = new Projector(contest, new ContestFolder(name!, contest));
      projector.end();
      return await untilFinished(await serveContest(projector, args, terminal, loadPage));
    }
    const opened = name === undefined ? {} : await levelOrReplay(name, terminal);
    const launch: Launch = { ...opened, seed, slow: args.has("slow"), variant, ruleSet };
    if (ruleSet && launch.level) checkBoard(ruleSet, parseWrittenLevel(launch.level, "untitled"));

    checkLaunch(launch);
    // No route takes a program to run, so a launch with bots serves them itself.
    const running = dir && port === undefined && bots.names.length === 0
      ? await handOver(dir, launch)
      : undefined;
    if (running) {
      terminal.warn("the game is already running.");
      await showUrl(running, args, terminal);
      return 0;
    }

    const page = await loadPage();
    const storage = await Storage.openOrMemory(dir, terminal.warn);
    return await untilFinished(
      await servePage({ storage, page, launch, bots }, dir, args, terminal),
    );
  },
};

async function untilFinished(page: ServedPage): Promise<number> {
  await page.finished;
  await page.close();
  return 0;
}

async function levelOrReplay(
  name: string,
  terminal: Terminal,
): Promise<Pick<Launch, "level" | "replay" | "moves">> {
  const named = await levelNamedBy(name, terminal);
  if (named) return { level: formatLevel(named) };
  if (await Deno.stat(name).then(({ isDirectory }) => isDirectory, () => false)) {
    throw new InputError(
      `${printable(name)}: this is a folder, not a file, and it holds no contest.`,
    );
  }
  const { text, moves }: Linked = hasLink(name)
    ? await parseLink(name, MAX_REPLAY_BYTES)
    : { text: await readText(name, MAX_REPLAY_BYTES) };
  return looksLikeReplay(text, sourceName(name))
    ? { replay: formatReplay(readReplayFile(text, sourceName(name)).replay) }
    : { level: formatLevel(levelIn(text, name, warnOn(terminal))), moves };
}
