// A contest as files for a spreadsheet.
import type { FileKind } from "../output/output_file.ts";
import type { Contest, Result } from "./contest.ts";
import { LOSSES, lossesIn } from "./losses.ts";

type Cell = string | number;

const TALLIES = ["won", "drawn", "lost"] as const;

/** A sheet of marks. One that someone has added columns to is theirs. */
export const RESULTS_FILE: FileKind = {
  noun: "a sheet of marks as Snake writes it",
  start: /^\W*Rank\W+Bot\W+Points\W.*\WContest"?\r?\n/,
};

/** A contest's index. */
export const INDEX_FILE: FileKind = {
  noun: "the index of a contest",
  start: /^\W*Game\W+Replay\W+Seed\W+Steps(\W.*Faults \d)?"?\r?\n/,
};

/** A row for each entrant: its totals, its results against each rival, and its losses by cause. */
export function resultsSheet(contest: Contest): string {
  const { names, entrants, seed, games } = contest.plan;
  const rivals = contest.rivals().sort((a, b) => a - b);
  const losses = lossesIn(contest.results(), names.length);
  const causes = Object.entries(LOSSES);
  const head = [
    ..."Rank Bot Points Margin Played Won Drawn Lost Faults".split(" "),
    ...rivals.flatMap((rival) => TALLIES.map((word) => `Against ${names[rival]}: ${word}`)),
    ...causes.map(([, words]) => `Lost: ${words}`),
    "First seed",
    "Contest",
  ];
  const rows = contest.standings().map((
    { rank, bot, points, margin, played, won, drawn, lost, faults, against },
  ) => [
    ...[rank, names[bot], points, margin, played, won, drawn, lost, faults],
    ...rivals.flatMap((rival) =>
      TALLIES.map((word) => rival === bot && bot < entrants ? "" : against[rival][word])
    ),
    ...causes.map(([cause]) => losses[bot].find((loss) => loss.cause === cause)?.times ?? 0),
    seed,
    contest.isFinished ? "complete" : `partial: ${contest.played} of ${games} games`,
  ]);
  return csv([head, ...rows]);
}

/** A row for each game. */
export function indexSheet(contest: Contest, fileOf: (result: Result) => string): string {
  const results = contest.results();
  const seats = [...results[0]?.seats.keys() ?? []];
  const head = seats.flatMap((seat) =>
    ["Bot", "Place", "Death", "Faults"].map((word) => `${word} ${seat + 1}`)
  );
  const rows = results.map((result) => [
    ...[result.index + 1, fileOf(result), result.seed, result.steps],
    ...result.seats.flatMap((bot, seat) => [
      contest.plan.names[bot],
      result.placings[seat],
      result.deaths[seat]?.cause ?? "",
      result.conduct[seat].faults,
    ]),
  ]);
  return csv([["Game", "Replay", "Seed", "Steps", ...head], ...rows]);
}

/** The mark at the start tells Excel that it is UTF-8. An apostrophe keeps text from being a formula. */
function csv(rows: readonly (readonly Cell[])[]): string {
  const field = (cell: Cell): Cell =>
    typeof cell === "number" || cell === ""
      ? cell
      : `"${cell.replace(/^(?=\s*[=+\-@])/, "'").replaceAll('"', '""')}"`;
  return `\ufeff${rows.map((row) => `${row.map(field)}\r\n`).join("")}`;
}
