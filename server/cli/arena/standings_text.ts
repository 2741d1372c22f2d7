import { count, grouped, printable } from "../../../model/base/text.ts";
import { describeHelp, type Help } from "../../bots/hand_ins/helpers.ts";
import type { Contest, Result } from "../../contest/contest.ts";
import { type Loss, LOSSES, timesLost } from "../../contest/losses.ts";
import { formatColumns } from "../text/columns.ts";

/** Where a game's replay is, if replays are kept. */
type PathOf = ((result: Result) => string) | undefined;

/** A contest's standings, the table of who beat whom, and why each lost. */
export function formatContest(
  contest: Contest,
  helpers: readonly Help[],
  losses: readonly Loss[][],
  pathOf: PathOf,
): string {
  const { names, entrants, games } = contest.plan;
  const standings = contest.standings();
  const rivals = contest.rivals();
  const table = standings.map(({ rank, bot, points, margin, played, won, drawn, lost, faults }) => [
    `${rank}`,
    printable(names[bot]),
    points.toFixed(1),
    `±${margin.toFixed(1)}`,
    ...[played, won, drawn, lost, faults].map(grouped),
  ]);
  const grid = standings.map(({ bot, against }, row) => [
    `${row + 1}`,
    printable(names[bot]),
    ...rivals.map((rival) => rival === bot ? "." : `${against[rival].won}-${against[rival].lost}`),
  ]);
  const heads = rivals.map((rival, row) =>
    rival < entrants ? `${row + 1}` : printable(names[rival])
  );
  return [
    ...contest.isFinished
      ? []
      : [`PARTIAL: stopped after ${grouped(contest.played)} of ${count(games, "game")}.`, ""],
    ...formatColumns([
      ["#", "Bot", "Points", "Margin", "Played", "Won", "Drawn", "Lost", "Faults"],
      ...table,
    ], "rlrrrrrrr"),
    ...helpers.map(describeHelp).map(({ name, text }) => printable(`${name} ${text}.`)),
    "",
    ...formatColumns(
      [["#", "Won-lost against", ...heads], ...grid],
      "rl" + "r".repeat(rivals.length),
    ),
    ...formatLosses(contest, losses, pathOf),
  ].join("\n");
}

function formatLosses(contest: Contest, losses: readonly Loss[][], pathOf: PathOf): string[] {
  const { names } = contest.plan;

  const rows = contest.standings().flatMap(({ bot }) =>
    losses[bot].map((loss, row) => {
      const { cause, result, step } = loss.first;
      return [
        row === 0 ? printable(names[bot]) : "",
        grouped(timesLost(loss)),
        LOSSES[cause],
        pathOf ? printable(pathOf(result)) : `${result.index + 1}`,
        `${step}`,
      ];
    })
  );
  if (rows.length === 0) return [];
  return [
    "",
    ...formatColumns([
      ["Bot", "Lost", "Because it", pathOf ? "As in" : "As in game", "Step"],
      ...rows,
    ], "lrllr"),
    "For a crash, the step is the last at which it had a way out.",
    pathOf ? "To see one: snake replay FILE --step N" : "To keep the games, add --replays DIR.",
  ];
}

/** The same as plain data, with every game. */
export function contestToJson(contest: Contest, pathOf: PathOf): object {
  const { names, seed } = contest.plan;
  return {
    standings: contest.standings().map(({ bot, against: _, forfeits: _forfeits, ...results }) => ({
      name: names[bot],
      ...results,
    })),
    seed,
    partial: !contest.isFinished,
    games: contest.results().map((result) => ({
      game: result.index + 1,
      seed: result.seed,
      steps: result.steps,
      replay: pathOf?.(result),
      snakes: result.seats.map((bot, seat) => ({
        name: names[bot],
        place: result.placings[seat],
        cause: result.deaths[seat]?.cause ?? null,
        faults: result.conduct[seat].faults,
      })),
    })),
  };
}
