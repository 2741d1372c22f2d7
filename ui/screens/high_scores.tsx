import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Score } from "../../model/high_scores.ts";
import { replayFromJson } from "../../model/replay_reader.ts";
import { tableOf } from "../../model/table_id.ts";
import { graphemes, grouped, MAX_NAME_LENGTH } from "../../model/text.ts";
import { IconButton } from "../islands/icon.tsx";
import type { Game } from "../modes/game.tsx";
import type { Receipt, Table } from "../protocol.ts";
import { request } from "../remote/api.ts";
import { speedName } from "../settings.ts";
import type { Shell } from "../shell.ts";
import { Dialog } from "./dialog.tsx";
import { openReplay } from "./replay_viewer.tsx";

/** Opens the High Scores window: on a new score if there is a receipt, which `game` just earned. */
export async function openHighScores(shell: Shell, receipt?: Receipt, game?: Game): Promise<void> {
  let tables = receipt ? [receipt.table] : await request<Table[]>("GET", "scores");
  const own = receipt?.table ?? await tableOf(shell.game.match.setup);
  if (own && !tables.some(({ id }) => id === own.id)) tables = [{ ...own, rows: [] }, ...tables];
  const props = { shell, tables, first: own?.id, fresh: receipt?.id, game };
  shell.showDialog(() => <HighScoresWindow {...props} />);
}

interface WindowProps {
  shell: Shell;
  tables: readonly Table[];
  /** The id of the table to show first. */
  first: string | undefined;
  /** The id of the score whose name can be edited. */
  fresh: string | undefined;
  game: Game | undefined;
}

function HighScoresWindow({ shell, tables, first, fresh, game }: WindowProps): VNode {
  const [shown, setShown] = useState(first), again = useRef<HTMLButtonElement>(null);
  const table = tables.find(({ id }) => id === shown) ?? tables.at(0);
  const done = (): void => game ? again.current!.focus() : shell.showDialog(undefined);
  const footer = game && (
    <>
      {game.actions(shell)}
      <button
        type="button"
        class="primary"
        ref={again}
        onClick={() => shell.playAgain()}
      >
        Play again
      </button>
    </>
  );
  return (
    <Dialog shell={shell} title="High Scores" footer={footer}>
      {game && <p class="lead">{game.outcome()[1]}</p>}
      {tables.length > 1
        ? (
          <select
            aria-label="Table"
            value={table?.id}
            autofocus
            onChange={(event) => setShown(event.currentTarget.value)}
          >
            {tables.map(({ id, title }) => <option key={id} value={id}>{title}</option>)}
          </select>
        )
        : table && <h3 class="name">{table.title}</h3>}
      {table?.rows.length
        ? (
          <table class="scores">
            <thead>
              <tr>
                <th>#</th>
                <th>Name</th>
                <th>Score</th>
                <th>Apples</th>
                <th>Speed</th>
                <th>Date</th>
                <th>
                  <span class="unseen">Replay</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {table.rows.map((row, index) => (
                <Row
                  key={row.id}
                  shell={shell}
                  path={`scores/${table.id}/${row.id}`}
                  row={row}
                  rank={index + 1}
                  onNamed={row.id === fresh ? done : undefined}
                />
              ))}
            </tbody>
          </table>
        )
        : <p class="empty">No scores here yet. Any game with an apple in it will do.</p>}
    </Dialog>
  );
}

interface RowProps {
  shell: Shell;
  /** The score's route. */
  path: string;
  row: Score;
  rank: number;
  /** Given only to the row whose name can be edited. */
  onNamed: (() => void) | undefined;
}

function Row({ shell, path, row, rank, onNamed }: RowProps): VNode {
  const watch = async (): Promise<void> => {
    const replay = replayFromJson(await request("GET", `${path}/replay`), "replay");
    const table = shell.dialog;
    openReplay(shell, replay, () => shell.showDialog(table));
  };
  const rename = (name: string): void => {
    // The window may be shown again, after a replay, from the same rows.
    Object.assign(row, { name });
    shell.outbox.post(`name-${row.id}`, { method: "PATCH", path, data: { name } });
  };
  const date = new Date(row.date).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  return (
    <tr aria-current={onNamed && "true"}>
      <td>{rank}</td>
      <td>
        {onNamed
          ? <NameField name={row.name} onChange={rename} onDone={onNamed} />
          : <bdi title={row.name}>{row.name}</bdi>}
      </td>
      <td>
        <b>{grouped(row.score)}</b>
      </td>
      <td>{grouped(row.apples)}</td>
      <td>{row.speed === "extra-slow" ? <mark>Extra-slow</mark> : speedName(row.speed)}</td>
      <td>
        <time dateTime={row.date} title={new Date(row.date).toLocaleString()}>{date}</time>
      </td>
      <td>
        <IconButton
          icon="play"
          label={`Watch game ${rank}`}
          onClick={() => shell.attempt(watch)}
        />
      </td>
    </tr>
  );
}

interface NameFieldProps {
  name: string;
  onChange(name: string): void;
  onDone(): void;
}

/** Saves at every keystroke. `maxlength` would count an emoji as up to eleven characters. */
function NameField({ name, onChange, onDone }: NameFieldProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current!.select(), []);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onDone();
      }}
    >
      <input
        ref={input}
        type="text"
        aria-label="Your name"
        defaultValue={name}
        autofocus
        autocomplete="off"
        spellcheck={false}
        dir="auto"
        onInput={({ currentTarget: field, isComposing }) => {
          const kept = graphemes(field.value).slice(0, MAX_NAME_LENGTH).join("");
          if (kept !== field.value && !isComposing) field.value = kept;
          onChange(kept);
        }}
      />
    </form>
  );
}
