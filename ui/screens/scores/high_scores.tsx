import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { tableOf } from "../../../model/table_id.ts";
import { CopyButton } from "../../components/copy_button.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { useRefreshed } from "../../components/hooks.ts";
import type { Table } from "../../protocol.ts";
import { Fetched } from "../../state/fetched.ts";
import type { Needs } from "../../state/stores.ts";
import { ScoreTable } from "./score_table.tsx";

type ScoreStores = Needs<"scores" | "current" | "replay" | "navigation" | "notices">;

/** The High Scores window: on a new score if there is one, or else on the current game's table. */
export function HighScoresDialog(stores: ScoreStores): VNode {
  const { scores, current, replay, navigation, notices } = stores;
  const { receipt, game } = scores.newScore.value ?? {};
  const fetched = useMemo(() => new Fetched(() => loadTables(stores)), []);
  useRefreshed(fetched);
  const tables = receipt ? [receipt.table] : fetched.value.value?.tables ?? [];
  const picked = useSignal<string | undefined>(undefined), again = useRef<HTMLButtonElement>(null);
  const shownId = picked.value ?? fetched.value.value?.ownId;
  const table = tables.find(({ id }) => id === shownId) ?? tables.at(0);
  const close = (): void => {
    navigation.closeDialog();
    scores.newScore.value = undefined;
  };
  const text = game?.mode.shareLine?.(game.match);
  const footer = game && (
    <>
      {text && (
        <CopyButton text={text} onRefused={() => (close(), notices.show("share", { text }))} />
      )}
      <button
        type="button"
        class="primary"
        ref={again}
        onClick={() => (close(), current.playAgain())}
      >
        Play again
      </button>
    </>
  );
  return (
    <Dialog
      title="High Scores"
      footer={footer}
      isLoading={!receipt && fetched.isLoading}
      problem={receipt ? undefined : fetched.problem.value}
      onClose={close}
    >
      {game && <p class="lead">{game.mode.outcome(game)[1]}</p>}
      {tables.length > 1
        ? (
          <select
            aria-label="Table"
            value={table?.id}
            autofocus
            onChange={(event) => picked.value = event.currentTarget.value}
          >
            {tables.map(({ id, title }) => <option key={id} value={id}>{title}</option>)}
          </select>
        )
        : table && <h3 class="name">{table.title}</h3>}
      {table?.rows.length
        ? (
          <ScoreTable
            rows={table.rows}
            editing={receipt?.id}
            onRename={(name) => scores.rename(name)}
            onNamed={() => game ? again.current!.focus() : close()}
            onWatch={(id) =>
              notices.attempt(async () => replay.watch(await scores.replayOf(table.id, id)))}
          />
        )
        : <p class="empty">No scores here yet. Any game with an apple in it will do.</p>}
    </Dialog>
  );
}

/** Every table, with the current game's among them even if it is empty. */
async function loadTables(
  { scores, current }: ScoreStores,
): Promise<{ tables: readonly Table[]; ownId?: string }> {
  const [own] = await Promise.all([
    tableOf(current.game.peek().match.setup),
    scores.tables.refresh(),
  ]);
  const problem = scores.tables.problem.peek(), tables = scores.tables.value.peek() ?? [];
  if (problem) throw new Error(problem);
  const isMissing = own && !tables.some(({ id }) => id === own.id);
  return { tables: isMissing ? [{ ...own, rows: [] }, ...tables] : tables, ownId: own?.id };
}
