// What a contest says of each entrant, as the rows of a sheet.
import { describeHelp, type Help } from "../bots/hand_ins/helpers.ts";
import { type Conduct, mainFaultIn } from "../bots/referee.ts";
import type { Contest } from "./contest.ts";
import { LOSSES, lossesIn, timesLost } from "./losses.ts";

/** What a sheet holds in one place. Empty text is an empty cell. */
export type Cell = string | number;

const TALLIES = ["won", "drawn", "lost"] as const;

/** A heading, and a row for each entrant: its totals, its results against each rival, its losses by cause, and its conduct. Helpers follow, with no rank. */
export function marksOf(contest: Contest, helpers: readonly Help[]): Cell[][] {
  const { names, seed, games, ids = [], digests = [] } = contest.plan;
  const rivals = contest.rivals().sort((a, b) => a - b);
  const losses = lossesIn(contest.results(), names.length);
  const causes = Object.entries(LOSSES);
  const head = [
    ..."Rank Bot Points Margin Played Won Drawn Lost Faults".split(" "),
    ...rivals.flatMap((rival) => TALLIES.map((word) => `Against ${names[rival]}: ${word}`)),
    ...causes.map(([, words]) => `Lost: ${words}`),
    ...[
      "First seed",
      "Contest",
      "Id",
      "Problem",
      "Mean move (ms)",
      "Slowest move (ms)",
      "Identical to",
    ],
  ];
  const rows = contest.standings().map(({ bot, against, ...own }) => [
    ...[
      own.rank,
      names[bot],
      own.points,
      own.margin,
      own.played,
      own.won,
      own.drawn,
      own.lost,
      own.faults,
    ],
    ...rivals.flatMap((rival) => TALLIES.map((word) => rival === bot ? "" : against[rival][word])),
    ...causes.map(([cause]) => timesLost(losses[bot].find(({ first }) => first.cause === cause))),
    seed,
    contest.isFinished ? "complete" : `partial: ${contest.played} of ${games} games`,
    ids[bot] ?? "",
    problemOf(contest.conductsOf(bot)),
    ...timesOf(contest.conductsOf(bot)),
    names.filter((_, other) => other !== bot && digests[bot] && digests[other] === digests[bot])
      .join("; "),
  ]);
  const unranked = helpers.map(describeHelp).map(({ name, text }) => {
    const cells: Record<string, Cell> = { Bot: name, Played: 0, Problem: `It ${text}.` };
    return head.map((heading) => cells[heading] ?? "");
  });
  return [head, ...rows, ...unranked];
}

function problemOf(conducts: readonly Conduct[]): string {
  const fault = mainFaultIn(conducts);
  return fault ? `It ${fault.text}.` : "";
}

function timesOf(conducts: readonly Conduct[]): [mean: Cell, slowest: Cell] {
  const times = conducts.flatMap(({ time }) => time ?? []);
  if (times.length === 0) return ["", ""];
  const moves = times.reduce((sum, { moves }) => sum + moves, 0);
  const total = times.reduce((sum, { total }) => sum + total, 0);
  const slowest = times.reduce((most, { slowest }) => Math.max(most, slowest), 0);
  return [Number((total / moves).toFixed(1)), Number(slowest.toFixed(1))];
}
