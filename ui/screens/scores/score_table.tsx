import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Score } from "../../../model/high_scores.ts";
import { graphemes, grouped, MAX_NAME_LENGTH } from "../../../model/text.ts";
import { Icon, IconButton } from "../../components/icon.tsx";
import { speedName } from "../../modes/speed_name.ts";

interface ScoreTableProps {
  rows: readonly Score[];
  /** The id of the row whose name is being edited. */
  editing: string | undefined;
  onEdit(id: string): void;
  onRename(id: string, name: string): void;
  /** Called when Enter is pressed in the name. */
  onNamed(): void;
  onWatch(id: string): void;
  onRace(id: string): void;
}

/** The rows of one high-score table. */
export function ScoreTable(props: ScoreTableProps): VNode {
  const { rows, editing, onEdit, onRename, onNamed, onWatch, onRace } = props;
  return (
    <table class="scores">
      <thead>
        <tr>
          {["#", "Name", "Score", "Apples", "Speed", "Date"].map((title) => (
            <th key={title}>{title}</th>
          ))}
          <th>
            <span class="unseen">Replay</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, name, score, apples, speed, date }, index) => (
          <tr key={id} aria-current={id === editing || undefined}>
            <td>{index + 1}</td>
            <td>
              {id === editing
                ? (
                  <NameField
                    name={name}
                    onChange={(typed) => onRename(id, typed)}
                    onDone={onNamed}
                  />
                )
                : (
                  <button
                    type="button"
                    class="rename"
                    title={`Rename ${name}`}
                    onClick={() => onEdit(id)}
                  >
                    <bdi>{name}</bdi>
                    <Icon name="pencil" />
                  </button>
                )}
            </td>
            <td>
              <b>{grouped(score)}</b>
            </td>
            <td>{grouped(apples)}</td>
            <td>{speed === "extra-slow" ? <mark>Extra-slow</mark> : speedName(speed)}</td>
            <td>
              <time dateTime={date} title={new Date(date).toLocaleString()}>
                {new Date(date).toLocaleDateString(undefined, { day: "numeric", month: "short" })}
              </time>
            </td>
            <td>
              <IconButton
                icon="play"
                label={`Watch game ${index + 1}`}
                onClick={() =>
                  onWatch(id)}
              />
              <IconButton
                icon="ghost"
                label={`Race game ${index + 1}`}
                onClick={() =>
                  onRace(id)}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface NameFieldProps {
  name: string;
  onChange(name: string): void;
  onDone(): void;
}

/** Saves at every keystroke. `maxlength` would count an emoji as up to eleven characters. */
function NameField({ name, onChange, onDone }: NameFieldProps): VNode {
  const input = useRef<HTMLInputElement>(null), first = useRef(name);
  useLayoutEffect(() => {
    input.current!.focus();
    input.current!.select();
  }, []);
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
        defaultValue={first.current}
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
