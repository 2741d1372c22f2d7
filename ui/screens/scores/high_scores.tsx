import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Dialog } from "../../components/dialog.tsx";
import { useRefreshed } from "../../components/hooks.ts";
import { ResultActions, ResultSummary } from "../../components/result.tsx";
import type { Table, TableName } from "../../protocol.ts";
import { raceScore } from "../../commands/another_go.ts";
import { resultOf, type ResultStores } from "../../commands/result.ts";
import type { Game } from "../../state/game.ts";
import type { Needs } from "../../state/stores.ts";
import { ScoreTable } from "./score_table.tsx";

/** The High Scores window: on a new score if there is one, or else on the table at the address. */
export function HighScoresDialog(stores: ResultStores): VNode {
  const { scores, replay, navigation, notices } = stores;
  const { receipt, game } = scores.newScore.value ?? {}, table = scores.shown.value;
  const hasArrived = useRefreshed(scores.shown, navigation.address.value.table);
  const renaming = useSignal<string | undefined>(undefined),
    again = useRef<HTMLButtonElement>(null);
  const close = (): void => navigation.closeDialog();
  const isGone = receipt && !table?.rows.some(({ id }) => id === receipt.id);
  const result = game && { ...resultOf(stores, game), isNewBest: receipt?.rank === 1 };
  const onNamed = (): void => {
    if (renaming.value) renaming.value = undefined;
    else if (again.current) again.current.focus();
    else close();
  };
  return (
    <Dialog
      title="High Scores"
      class={game && `with-result ${sideAwayFromHead(game)}`}
      footer={result && <ResultActions {...result} playRef={again} />}
      isLoading={!receipt && !hasArrived}
      problem={scores.shown.problem ??
        (isGone ? "This score is no longer listed." : undefined)}
      onClose={close}
    >
      {result && <ResultSummary {...result} />}
      {receipt
        ? <h3 class="name">{result && "High Scores: "}{receipt.table.title}</h3>
        : <TablePicker {...stores} table={table} />}
      {table?.rows.length
        ? (
          <ScoreTable
            rows={table.rows}
            editing={renaming.value ?? receipt?.id}
            onEdit={(id) => renaming.value = id}
            onRename={(id, name) => scores.rename(id, name)}
            onNamed={onNamed}
            onRace={(id) => raceScore(stores, table.id, id)}
            onWatch={(id) => notices.attempt(() => replay.watchScore(table.id, id))}
          />
        )
        : !scores.shown.problem && (
          <p class="empty">No scores here yet. Any game with an apple in it will do.</p>
        )}
    </Dialog>
  );
}

function sideAwayFromHead({ match: { game: { board, snakes } } }: Game): string {
  return board.pointOf(snakes[0].head)[0] < board.width / 2 ? "east" : "west";
}

function TablePicker(
  props: Needs<"scores" | "navigation"> & { table: Table | null | undefined },
): VNode | null {
  const { scores, navigation, table } = props, own = scores.own.value;
  useRefreshed(scores.names);
  const listed = scores.names.value ?? [];
  const names = own && !listed.some(({ id }) => id === own.id) ? [own, ...listed] : listed;
  if (names.length < 2) return table ? <h3 class="name">{table.title}</h3> : null;
  return (
    <select
      aria-label="Table"
      value={navigation.address.value.table ?? table?.id}
      autofocus
      onChange={(event) => navigation.open("scores", event.currentTarget.value)}
    >
      {[...byLevel(names)].map(([level, tables]) => {
        const options = tables.map(({ id, title }) => <option key={id} value={id}>{title}</option>);
        return tables.length > 1
          ? <optgroup key={level} label={level}>{options}</optgroup>
          : options;
      })}
    </select>
  );
}

/** A level's tables go together, whatever their rules, and so do all the Dailies. */
function byLevel(tables: readonly TableName[]): Map<string, TableName[]> {
  const groups = new Map<string, TableName[]>();
  for (const table of tables) {
    const level = table.level ?? table.mode;
    groups.set(level, [...groups.get(level) ?? [], table]);
  }
  return groups;
}
