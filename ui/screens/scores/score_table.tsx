import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { capitalised, grouped } from "../../../model/base/text.ts";
import { figureOf, type Score } from "../../../model/scores/high_scores.ts";
import { IconButton } from "../../components/icon.tsx";
import { NameField } from "../../components/name_field.tsx";
import { RenameButton } from "../../components/rename_button.tsx";

interface ScoreTableProps {
  rows: readonly Score[];
  /** The id of the row to highlight. */
  own: string | undefined;
  onRename(id: string, name: string): void;
  onWatch(id: string): void;
  onRace(id: string): void;
}

/** The rows of one high-score table. */
export function ScoreTable({ rows, own, onRename, onWatch, onRace }: ScoreTableProps): VNode {
  const editing = useSignal<string | undefined>(undefined);
  const stopEditing = (id: string): void => {
    if (editing.value === id) editing.value = undefined;
  };
  return (
    <table class="scores">
      <thead>
        <tr>
          {["#", "Name", rows[0].time ? "Time" : "Score", "Apples", "Speed", "Date"].map((
            title,
          ) => <th key={title}>{title}</th>)}
          <th>
            <span class="unseen">Replay</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, name, score, time, paused, apples, speed, date }, index) => (
          <tr key={id} aria-current={id === (editing.value ?? own) || undefined}>
            <td>{index + 1}</td>
            <td>
              {id === editing.value
                ? (
                  <NameField
                    name={name}
                    onName={(typed) => onRename(id, typed)}
                    onLeave={() =>
                      stopEditing(id)}
                    onClose={() =>
                      stopEditing(id)}
                  />
                )
                : (
                  <RenameButton
                    name={name}
                    onClick={() => editing.value = id}
                  />
                )}
            </td>
            <td>
              {paused && (
                <>
                  <mark>paused</mark>
                  {" "}
                </>
              )}
              <b>{figureOf({ score, time })}</b>
            </td>
            <td>{grouped(apples)}</td>
            <td>{speed === "extra-slow" ? <mark>Extra-slow</mark> : capitalised(speed)}</td>
            <td>
              <time dateTime={date} title={new Date(date).toLocaleString()}>
                {new Date(date).toLocaleDateString(undefined, { day: "numeric", month: "short" })}
              </time>
            </td>
            <td>
              <IconButton
                icon="play"
                label={`Watch game ${index + 1}`}
                onClick={() => onWatch(id)}
              />
              <IconButton
                icon="ghost"
                label={`Race game ${index + 1}`}
                onClick={() => onRace(id)}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
