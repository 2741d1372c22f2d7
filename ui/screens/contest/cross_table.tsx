import type { VNode } from "preact";
import type { ContestNews, Tally } from "../../../server/api/protocol.ts";
import type { Pairing } from "../../state/watched_contest.ts";

/** With more rivals than this, a result has room only for its wins. */
const WIDE_CELLS = 8;

interface CrossTableProps {
  news: ContestNews;
  pairing: Pairing | undefined;
  onChoose(bot: number, rival: number): void;
}

/** A row for each bot, which slides to its place: its points, and its result against each rival. */
export function CrossTable(
  { news: { names, standings, rivals }, pairing, onChoose }: CrossTableProps,
): VNode {
  const rowOf = (bot: number): number => standings.findIndex((one) => one.bot === bot);
  const isBrief = rivals.length > WIDE_CELLS;
  const result = (bot: number, rival: number, { won, drawn, lost }: Tally): VNode | false => {
    const label = `${names[bot]} against ${names[rival]}: ${won} won, ${drawn} drawn, ${lost} lost`;
    return won + drawn + lost > 0 && (
      <button
        type="button"
        class={won > lost ? "ahead" : won < lost ? "behind" : "level"}
        title={label}
        aria-current={pairing?.bot === bot && pairing.rival === rival}
        onClick={() => onChoose(bot, rival)}
      >
        <span aria-hidden="true">{isBrief ? won : `${won}–${lost}`}</span>
        <span class="unseen">{label}</span>
      </button>
    );
  };
  const longest = Math.max(...standings.map(({ bot }) => names[bot].length));
  const digits = Math.max(
    2,
    ...standings.flatMap(({ against }) => rivals.map((rival) => `${against[rival].won}`.length)),
  );
  const sizes = {
    "--rows": standings.length + 1,
    "--rivals": rivals.length,
    "--cell": isBrief ? 0.75 * digits : 1.4 * digits + 0.8,
    "--name": Math.min(40, longest) * 0.62 + 0.5,
  };
  return (
    <div class="cross-table" style={sizes}>
      <div role="table" aria-label="Standings">
        <div role="row" class="heads">
          <span role="columnheader">#</span>
          <span role="columnheader">Bot</span>
          <span role="columnheader">Points</span>
          {rivals.map((rival) => (
            <span role="columnheader" key={rival} title={names[rival]}>
              {standings[rowOf(rival)]?.rank ?? names[rival]}
            </span>
          ))}
        </div>
        {standings.toSorted((a, b) => a.bot - b.bot).map(({ bot, rank, points, against }) => (
          <div
            role="row"
            key={bot}
            aria-rowindex={rowOf(bot) + 2}
            style={{ "--row": rowOf(bot) + 1 }}
          >
            <span role="cell">{rank}</span>
            <b role="rowheader" title={names[bot]}>{names[bot]}</b>
            <b role="cell">{points.toFixed(1)}</b>
            {rivals.map((rival) => (
              <span role="cell" key={rival}>{result(bot, rival, against[rival])}</span>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
