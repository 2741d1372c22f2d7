// Plays a contest that the command line has asked for, and reports it.
import { printable } from "../../../model/base/text.ts";
import type { Setup } from "../../../model/matches/modes/mode.ts";
import type { BotSpec } from "../../bots/bot_spec.ts";
import { describeHelp, type Help } from "../../bots/hand_ins/helpers.ts";
import { Contest, type Result } from "../../contest/contest.ts";
import type { Examples } from "../../contest/examples.ts";
import type { FeedbackFolder } from "../../contest/feedback.ts";
import { numbered } from "../../contest/fixtures.ts";
import { ContestFolder, contestIn } from "../../contest/folder.ts";
import { marksOf } from "../../contest/marks.ts";
import type { Projector } from "../../contest/projector.ts";
import { marksAsCsv, marksAsWorkbook } from "../../contest/sheets.ts";
import type { OutputFile } from "../../output/output_file.ts";
import { Interrupted } from "../../system/signals.ts";
import type { PageSource } from "../../web/assets.ts";
import { jobsIn, timeoutsIn, withPrepared } from "../common/bot_flags.ts";
import type { Arguments } from "../common/command.ts";
import { playGames, stderrTo, warnOfFaults } from "../common/play_games.ts";
import type { Terminal } from "../text/terminal.ts";
import { type ContestGames, gamesIn } from "./contest_flags.ts";
import { contestToJson, formatContest } from "./standings_text.ts";

/** How many lines of a bot's stderr are shown. */
const STDERR_LINES = 50;

/** A contest, and where its games go. */
interface ContestOutputs {
  readonly contest: Contest;
  readonly helpers: readonly Help[];
  readonly folder?: ContestFolder;
  readonly projector?: Projector;
  readonly csv?: OutputFile;
  readonly workbook?: OutputFile;
  readonly feedback?: FeedbackFolder;
  readonly examples: Examples;
}

/**
 * The contest to play: the unfinished one in `--replays` if it has the same plan, or else a new
 * one, with any that it displaces. It changes nothing.
 */
export async function contestFor(
  entrants: readonly BotSpec[],
  setup: Setup,
  args: Arguments,
): Promise<[ContestGames, Contest, displaced?: Contest]> {
  const dir = args.text("replays");
  const fresh = await gamesIn(args, entrants, setup);
  const { key, seed } = fresh.plan;
  const earlier = dir === undefined ? undefined : await contestIn(dir);
  const isSame = earlier?.plan.key === key &&
    (earlier.plan.seed === seed || !earlier.isFinished && args.text("seed") === "random");
  if (!earlier?.played || isSame && earlier.isFinished) return [fresh, new Contest(fresh.plan)];
  if (isSame && earlier.plan.seed === seed) return [fresh, earlier];
  if (isSame) {
    return [await gamesIn(args, entrants, { ...setup, seed: earlier.plan.seed }), earlier];
  }
  return [fresh, new Contest(fresh.plan), earlier];
}

/** Moves a folder's contest out of the way of a new one, and says where to. */
export async function setAside(dir: string, earlier: Contest, terminal: Terminal): Promise<void> {
  const aside = printable(await new ContestFolder(dir, earlier).setAside());
  terminal.warn(
    `this contest starts afresh. An earlier one, with other bots, code, flags or seed, is now in ${aside}.`,
  );
}

/** Plays the games that are left, until they end or the user stops them. */
export async function playRest(
  { setup, bots, lineUps }: ContestGames,
  { contest, folder, projector, examples }: ContestOutputs,
  args: Arguments,
  terminal: Terminal,
): Promise<void> {
  const groups = numbered(lineUps, true)
    .map((group) =>
      group.map((game) => contest.result(game.index) ? { ...game, isKnown: true } : game)
    );
  const keep = async (result: Result, replay: string | undefined): Promise<void> => {
    await folder?.keep(result, replay!);
    contest.add(result);
    examples.offer(result, replay!);
    projector?.show(result, replay!);
  };
  const stderr = folder ? folder.log.bind(folder) : stderrTo(terminal, bots, STDERR_LINES);
  const limits = { timeouts: timeoutsIn(args), jobs: jobsIn(args) };
  await withPrepared(
    bots,
    limits.timeouts,
    (bots) =>
      playGames({ setup, bots, groups, ...limits }, terminal, {
        stderr,
        keep,
        doubt: ({ game }) => folder?.forgetLog(game),
      }),
  )
    .catch((error) => {
      if (!(error instanceof Interrupted)) throw error;
    });
}

/** Prints the standings, and writes the files that were asked for. */
export async function report(
  { contest, helpers, folder, csv, workbook, feedback, examples }: ContestOutputs,
  args: Arguments,
  terminal: Terminal,
  loadPage: PageSource,
): Promise<void> {
  const pathOf = folder?.pathOf.bind(folder);
  const losses = await examples.lossesIn(contest);
  const text = formatContest(contest, helpers, losses, pathOf);
  warnOfFaults(terminal, contest.plan.names.map((name) => ({ name })), contest.results());
  await folder?.close(text);
  const marks = marksOf(contest, helpers);
  try {
    await csv?.write(marksAsCsv(marks));
    await workbook?.write(await marksAsWorkbook(marks));
    await feedback?.write(await (await loadPage()).file(), losses, examples);
  } finally {
    if (!csv?.isPiped) {
      terminal.print(
        args.has("json")
          ? JSON.stringify({
            ...contestToJson(contest, pathOf),
            helpers: helpers.map(describeHelp),
          })
          : text,
      );
    }
  }
  if (folder && !contest.isFinished) terminal.warn("the same command will carry on from here.");
}
