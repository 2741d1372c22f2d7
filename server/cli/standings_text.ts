import { grouped, printable } from "../../model/text.ts";
import type { BotSpec } from "../bots/bot_spec.ts";
import type { Standing } from "../contest/standings.ts";
import { formatColumns } from "./columns.ts";

/** A contest's standings, and the table of who beat whom. */
export function formatContest(bots: readonly BotSpec[], standings: readonly Standing[]): string {
  const named = standings.map(({ bot }, place) => [`${place + 1}`, printable(bots[bot].name)]);
  const table = standings.map(({ points, played, won, drawn, lost, faults }, place) => [
    ...named[place],
    points.toFixed(1),
    ...[played, won, drawn, lost, faults].map(grouped),
  ]);
  const grid = standings.map(({ bot, against }, place) => [
    ...named[place],
    ...standings.map(({ bot: other }) =>
      other === bot ? "." : `${against[other].won}-${against[other].lost}`
    ),
  ]);
  return [
    ...formatColumns(
      [["#", "Bot", "Points", "Played", "Won", "Drawn", "Lost", "Faults"], ...table],
      "rlrrrrrr",
    ),
    "",
    ...formatColumns(
      [["#", "Won-lost against", ...named.map(([place]) => place)], ...grid],
      "rl" + "r".repeat(standings.length),
    ),
  ].join("\n");
}
