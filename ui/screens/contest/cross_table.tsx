import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { count } from "../../../model/base/text.ts";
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
  /** Bots that share a rank get a letter each, so that a column is one bot's. */
  const placeOf = (bot: number): string | undefined => {
    const { rank } = standings[rowOf(bot)] ?? {};
    const tied = standings.filter((other) => other.rank === rank);
    const letter = lettersFor(tied.findIndex((other) => other.bot === bot));
    return rank === undefined ? undefined : `${rank}${tied.length > 1 ? letter : ""}`;
  };
  const isBrief = rivals.length > WIDE_CELLS;
  const result = (bot: number, rival: number, { won, drawn, lost }: Tally): VNode | false => {
    const label = `${names[bot]} against ${names[rival]}: ${won} won, ${drawn} drawn, ${lost} lost`;
    return won + drawn + lost > 0 && (
      <button
        type="button"
        class={leadClass(won - lost)}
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
    "--name": Math.min(40, longest) * 0.62 +
      (standings.some(({ forfeits }) => forfeits > 0) ? 3 : 0.5),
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
              {placeOf(rival) ?? names[rival]}
            </span>
          ))}
        </div>
        {standings.map(({ bot, points, against, forfeits, problem }, row) => (
          <SlidingRow key={bot} row={row + 1}>
            <span role="cell">{placeOf(bot)}</span>
            <b role="rowheader" title={names[bot]}>
              {forfeits > 0 && (
                <mark title={`${count(forfeits, "forfeit")}: it ${problem}`}>
                  <span aria-hidden="true">✕{forfeits}</span>
                  <span class="unseen">{count(forfeits, "forfeit")}:</span>
                </mark>
              )}
              {names[bot]}
            </b>
            <b role="cell">{points.toFixed(1)}</b>
            {rivals.map((rival) => (
              <span role="cell" key={rival}>{result(bot, rival, against[rival])}</span>
            ))}
          </SlidingRow>
        ))}
      </div>
    </div>
  );
}

/** The class of a result, by how far ahead its bot is. */
export function leadClass(lead: number): string {
  if (lead === 0) return "level";
  return lead > 0 ? "ahead" : "behind";
}

/** A row that slides to its new place. A style's transition would be lost when the element is moved. */
function SlidingRow({ row, children }: { row: number; children: ComponentChildren }): VNode {
  const element = useRef<HTMLDivElement>(null);
  const before = useRef(row);
  useLayoutEffect(() => {
    const from = `0 calc(${before.current} * var(--line-height))`;
    const slides = before.current !== row &&
      !matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (slides) {
      element.current!.animate({ translate: from, offset: 0 }, { duration: 600, easing: "ease" });
    }
    before.current = row;
  }, [row]);
  return <div ref={element} role="row" style={{ "--row": row }}>{children}</div>;
}

/** From 0: a to z, and then aa, ab and so on. */
function lettersFor(index: number): string {
  const last = String.fromCharCode(97 + index % 26);
  return index < 26 ? last : lettersFor(Math.floor(index / 26) - 1) + last;
}
