import { grouped } from "../../../model/base/text.ts";
import type { Setup } from "../../../model/matches/modes/mode.ts";
import { WorkingCopy } from "../../bots/hand_ins/working_copy.ts";
import { Examples } from "../../contest/examples.ts";
import { FeedbackFolder } from "../../contest/feedback.ts";
import { numbered } from "../../contest/fixtures.ts";
import { ContestFolder } from "../../contest/folder.ts";
import { Projector } from "../../contest/projector.ts";
import { RESULTS_FILE, WORKBOOK_FILE } from "../../contest/sheets.ts";
import { type FileKind, OutputFile } from "../../output/output_file.ts";
import { checkOutputs, makeFolders } from "../../output/outputs.ts";
import { STANDARD_STREAM } from "../../system/files.ts";
import { Interrupted, onEndingSignal } from "../../system/signals.ts";
import type { PageSource } from "../../web/assets.ts";
import {
  adviseOnRules,
  BOT_HELP,
  JOBS_FLAG,
  jobsIn,
  TIME_FLAGS,
  timeoutsIn,
  withPrepared,
} from "../common/bot_flags.ts";
import { type Arguments, type Command, UsageError } from "../common/command.ts";
import { PAGE_FLAGS } from "../common/page_flags.ts";
import { RULE_FLAGS, RULE_SETS_HELP } from "../common/rule_flags.ts";
import type { Terminal } from "../text/terminal.ts";
import { checkBots } from "./check_bots.ts";
import {
  DEFAULT_GAMES,
  DEFAULT_LEVEL,
  DEFAULT_SEED,
  type Roster,
  rosterIn,
  setupIn,
} from "./contest_flags.ts";
import { contestFor, playRest, report, setAside } from "./hold_contest.ts";
import { giveStarter } from "./starters.ts";

/** `snake arena`. */
export const command: Command = {
  usage: [
    "arena BOT... [FLAGS]",
    "arena --class DOWNLOAD [FLAGS]",
    "arena BOT... --check",
    "arena --starter python|java|js [FILE]",
  ],
  about:
    "Plays one-round duels between every pair of bots, and prints the standings. Ctrl+C prints them as they stand.",
  flags: [
    {
      name: "class",
      value: "DOWNLOAD",
      help: "a zip or a folder from Canvas, Moodle or GitHub Classroom: each student is an entrant",
    },
    { name: "check", help: "only start each bot, play a few steps, and print a line for each" },
    {
      name: "against",
      value: "LIST",
      help: "play each bot against these, on the same seeds, and not each other",
    },
    {
      name: "level",
      value: "LEVEL",
      help:
        `a file, a name from "snake levels", or a size such as 30x20 (default: ${DEFAULT_LEVEL})`,
    },
    {
      name: "games",
      value: "N",
      help:
        `the duels for each pair; each seed is played from both seats (default: ${DEFAULT_GAMES})`,
    },
    {
      name: "seats",
      value: "N",
      help: "the snakes in a game: up to 6, or 8 under Battlesnake's rules (default: 2)",
    },
    { name: "seed", value: "N", help: `the first seed, or "random" (default: ${DEFAULT_SEED})` },
    { name: "rules", value: "NAME", help: "classic, or one of Battlesnake's rule sets" },
    JOBS_FLAG,
    ...TIME_FLAGS,
    {
      name: "replays",
      value: "DIR",
      help:
        "save every game there, with the standings, an index and each bot's stderr. The same command then carries on a contest that was stopped",
    },
    { name: "sheet", value: "FILE.xlsx", help: "write a row for each bot, as a workbook" },
    {
      name: "feedback",
      value: "DIR",
      help: "write a page for each entrant there: its mark, its first error and its losses",
    },
    { name: "csv", value: "FILE", help: "write the same with commas" },
    {
      name: "json",
      help:
        "print {standings: [{name, played, won, drawn, lost, faults, points, margin, rank}], seed, partial, games: [{game, seed, steps, replay, snakes: [{name, place, cause, faults}]}]}",
    },
    { name: "watch", help: "show it in the browser" },
    ...PAGE_FLAGS,
    {
      name: "starter",
      value: "LANG",
      help: "print a bot to start from, or write it to a new FILE",
    },
    ...RULE_FLAGS,
  ],
  notes: [BOT_HELP, RULE_SETS_HELP],
  maxOperands: Infinity,

  async run(args, terminal, loadPage) {
    const language = args.text("starter");
    if (language !== undefined) {
      await giveStarter(language, args.operands, terminal);
      return 0;
    }
    for (const flag of ["replays", "feedback"]) {
      if (args.text(flag) === STANDARD_STREAM) throw new UsageError(`--${flag} takes a folder`);
    }
    if (!/\.xlsx$/i.test(args.text("sheet") ?? ".xlsx")) {
      throw new UsageError("--sheet takes a file that ends in .xlsx");
    }
    const setup = await setupIn(args, terminal);
    const limits = { timeouts: timeoutsIn(args), jobs: jobsIn(args) };
    const copy = new WorkingCopy();
    // Ctrl+C never ends it outright: the marks are still written, and the copy deleted.
    const stopping = new AbortController();
    const stopListening = onEndingSignal(() => stopping.abort(new Interrupted()));
    try {
      const roster = await rosterIn(args, copy, stopping.signal);
      const { entrants, helpers } = roster;
      if (!args.has("check")) {
        return await holdContest(roster, setup, args, terminal, loadPage, stopping.signal);
      }
      if (
        ["csv", "feedback", "replays", "sheet"].some((flag) => args.text(flag)) || args.has("watch")
      ) {
        throw new UsageError("--check takes no --csv, --feedback, --replays, --sheet or --watch");
      }
      if (entrants.length === 0) throw new UsageError("name a bot");
      const areOk = await withPrepared(
        entrants,
        limits.timeouts,
        (bots) => checkBots(bots, helpers, setup, limits, terminal, args.has("json")),
      );
      return areOk ? 0 : 1;
    } finally {
      copy.close();
      stopListening();
    }
  },
};

async function holdContest(
  { entrants, helpers }: Roster,
  setup: Setup,
  args: Arguments,
  terminal: Terminal,
  loadPage: PageSource,
  stopped: AbortSignal,
): Promise<number> {
  const dir = args.text("replays");
  const fileOf = (flag: string, kind: FileKind): OutputFile | undefined =>
    args.text(flag) === undefined ? undefined : new OutputFile(args.text(flag)!, kind);
  const csv = fileOf("csv", RESULTS_FILE);
  const workbook = fileOf("sheet", WORKBOOK_FILE);
  const sheets = [csv, workbook].filter((file) => file !== undefined);
  const [planned, contest, displaced] = await contestFor(entrants, setup, args);
  const folder = dir === undefined ? undefined : new ContestFolder(dir, contest);
  const feedbackDir = args.text("feedback");
  const feedback = feedbackDir === undefined ? undefined : new FeedbackFolder(feedbackDir, contest);
  const games = numbered(planned.lineUps, true).flat();
  const folders = [folder?.outputFor(games), feedback].filter((one) => one !== undefined);
  await checkOutputs(sheets, folders);
  if (args.text("seed") === "random") terminal.warn(`the seed is ${contest.plan.seed}.`);
  adviseOnRules(terminal, planned.bots, setup.ruleSet);
  const projector = args.has("watch") ? new Projector(contest, folder) : undefined;
  const outputs = {
    contest,
    helpers,
    folder,
    projector,
    csv,
    workbook,
    feedback,
    examples: new Examples(folder),
  };
  const page = projector &&
    await (await import("../common/serve_page.ts")).serveContest(
      projector,
      args,
      terminal,
      loadPage,
    );
  try {
    stopped.throwIfAborted();
    await makeFolders(folders);
    if (displaced) await setAside(dir!, displaced, terminal);
    await folder?.open();
    if (contest.played > 0) {
      terminal.warn(
        `carrying on after ${grouped(contest.played)} of ${grouped(contest.plan.games)} games.`,
      );
    }
    if (!stopped.aborted) await playRest(planned, outputs, args, terminal);
    projector?.end();
    await report(outputs, args, terminal, loadPage);
    if (contest.isFinished && page && !stopped.aborted) {
      terminal.warn("the page stays up until Ctrl+C.");
      await page.finished;
    }
  } finally {
    await page?.close();
  }
  return contest.isFinished ? 0 : 130;
}
