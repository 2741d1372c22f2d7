import type { VNode } from "preact";
import { raceScore, type RaceStores } from "../../commands/another_go.ts";
import { Dialog } from "../../components/dialog.tsx";
import { useRefreshed } from "../../components/hooks.ts";
import type { Table, TableName } from "../../protocol.ts";
import type { Needs } from "../../state/stores.ts";
import { ScoreTable } from "./score_table.tsx";

/** The High Scores window, on the table at the address. */
export function HighScoresDialog(stores: RaceStores & Needs<"navigation">): VNode {
  const { scores, replay, navigation, notices } = stores, table = scores.shown.value;
  const hasArrived = useRefreshed(scores.shown, navigation.address.value.table);
  return (
    <Dialog
      title="High Scores"
      isLoading={!hasArrived}
      problem={scores.shown.problem}
      onClose={() => navigation.closeDialog()}
    >
      <TablePicker {...stores} table={table} />
      {table?.rows.length
        ? (
          <ScoreTable
            rows={table.rows}
            own={scores.latestEnd.value?.places.find((one) => one.table.id === table.id)?.id}
            onRename={(id, name) => scores.rename(table.id, id, name)}
            onRace={(id) => raceScore(stores, table.id, id)}
            onWatch={(id) => notices.attempt(() => replay.watchScore(table.id, id))}
          />
        )
        : !scores.shown.problem && (
          <p class="empty">
            No scores here yet.{table?.mode !== "sprint" &&
              " Any game with an apple in it will do."}
          </p>
        )}
    </Dialog>
  );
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

/** A level's tables go together, whatever their rules, and so do those of each other mode. */
function byLevel(tables: readonly TableName[]): Map<string, TableName[]> {
  const groups = new Map<string, TableName[]>();
  for (const table of tables) {
    const level = table.mode === "classic" ? table.level! : table.mode;
    groups.set(level, [...groups.get(level) ?? [], table]);
  }
  return groups;
}
