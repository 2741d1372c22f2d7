// Plays a contest that the command line has asked for, and reports it.
import { grouped } from "../../model/text.ts";
import { Contest, type Result } from "../contest/contest.ts";
import { numbered } from "../contest/fixtures.ts";
import type { ContestFolder } from "../contest/folder.ts";
import type { Projector } from "../contest/projector.ts";
import { marksSheet } from "../contest/sheets.ts";
import { STANDARD_STREAM, writeUserFile } from "../system/files.ts";
import { Interrupted } from "../system/signals.ts";
import { jobsIn, timeoutsIn, withPrepared } from "./bot_flags.ts";
import type { Arguments } from "./command.ts";
import type { Programme } from "./contest_flags.ts";
import { playGames, stderrTo, warnOfFaults } from "./play_games.ts";
import { contestToJson, formatContest } from "./standings_text.ts";
import type { Terminal } from "./terminal.ts";

/** How many lines of a bot's stderr are shown. */
const STDERR_LINES = 50;

/** A contest, and where its games go. */
export interface Venue {
  readonly contest: Contest;
  readonly folder?: ContestFolder;
  readonly projector?: Projector;
}

/** The contest to play: an unfinished one with the same plan, or else a new one. */
export function carryOn(
  { plan }: Programme,
  earlier: Contest | undefined,
  terminal: Terminal,
): Contest {
  if (!earlier?.played || earlier.isFinished) return new Contest(plan);
  const isSame = earlier.plan.key === plan.key && earlier.plan.seed === plan.seed;
  terminal.warn(
    isSame
      ? `carrying on after ${grouped(earlier.played)} of ${grouped(plan.games)} games.`
      : "the folder has an unfinished contest with other bots, code or flags. This one starts afresh.",
  );
  return isSame ? earlier : new Contest(plan);
}

/** Plays the games that are left, until they end or the user stops them. */
export async function playRest(
  { setup, bots, lineUps }: Programme,
  { contest, folder, projector }: Venue,
  args: Arguments,
  terminal: Terminal,
): Promise<void> {
  const groups = numbered(lineUps, Boolean(folder ?? projector))
    .map((group) => group.filter(({ index }) => !contest.result(index))).filter(({ length }) =>
      length > 0
    );
  const keep = async (result: Result, replay: string | undefined): Promise<void> => {
    await folder?.keep(result, replay!);
    contest.add(result);
    projector?.show(result, replay!);
  };
  const stderr = folder ? folder.log.bind(folder) : stderrTo(terminal, bots, STDERR_LINES);
  const limits = { timeouts: timeoutsIn(args), jobs: jobsIn(args) };
  await withPrepared(
    bots,
    (bots) => playGames({ setup, bots, groups, ...limits }, terminal, { stderr, keep }),
  )
    .catch((error) => {
      if (!(error instanceof Interrupted)) throw error;
    });
}

/** Prints the standings, and writes the files that were asked for. */
export async function report(
  { contest, folder }: Venue,
  args: Arguments,
  terminal: Terminal,
): Promise<void> {
  const csv = args.text("csv"),
    pathOf = folder?.pathOf.bind(folder),
    text = formatContest(contest, pathOf);
  warnOfFaults(terminal, contest.plan.names.map((name) => ({ name })), contest.results());
  await folder?.close(text);
  try {
    if (csv !== undefined) await writeUserFile(csv, marksSheet(contest));
  } finally {
    if (csv !== STANDARD_STREAM) {
      terminal.print(args.has("json") ? JSON.stringify(contestToJson(contest, pathOf)) : text);
    }
  }
  if (folder && !contest.isFinished) terminal.warn("the same command will carry on from here.");
}
