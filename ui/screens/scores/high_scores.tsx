import type { VNode } from "preact";
import { isOfEarlierRules } from "../../../model/scores/table_id.ts";
import { raceScore, type RaceStores } from "../../commands/another_go.ts";
import { Dialog } from "../../components/dialog.tsx";
import { useRefreshed } from "../../components/hooks.ts";
import type { Needs } from "../../state/stores.ts";
import { ScoreTable } from "./score_table.tsx";
import { TablePicker } from "./table_picker.tsx";

/** The High Scores window, on the table at the address. */
export function HighScoresDialog(stores: RaceStores & Needs<"navigation">): VNode {
  const { scores, replay, navigation, notices } = stores;
  const table = scores.shown.value;
  const hasArrived = useRefreshed(scores.shown, navigation.address.value.table);
  useRefreshed(scores.ownEarlier, scores.own.value?.id);
  const earlier = table?.id === scores.own.value?.id &&
    scores.names.value?.find(({ id }) => id === scores.ownEarlier.value?.id);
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
      {table && isOfEarlierRules(table) && (
        <small>These were played under earlier rules. New games have a table of their own.</small>
      )}
      {earlier && (
        <button
          type="button"
          onClick={() => navigation.open("scores", earlier.id)}
        >
          Scores under earlier rules
        </button>
      )}
    </Dialog>
  );
}
