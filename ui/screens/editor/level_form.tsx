import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../../model/base/text.ts";
import { MAX_CELLS } from "../../../model/game/board.ts";
import type { Level } from "../../../model/levels/level.ts";
import type { Draft } from "./draft.ts";

/** The level's name, size and text, and what is wrong with it. */
export function LevelForm({ draft, children }: { draft: Draft; children: VNode }): VNode {
  const { level, error } = draft;
  const tooLong = draft.overlongName !== undefined;
  const warnings = [
    ...tooLong ? [`A name has at most ${MAX_NAME_LENGTH} characters. Shorten it to save.`] : [],
    ...draft.remark.value ? [draft.remark.value] : [],
    ...draft.warnings,
  ];
  const side = (label: string, key: "width" | "height"): VNode => (
    <label>
      {label}
      <input
        type="number"
        min={1}
        max={Math.floor(MAX_CELLS / level[key === "width" ? "height" : "width"])}
        required
        value={level[key]}
        onChange={({ currentTarget: field }) => {
          const size: Level = { ...level, [key]: field.valueAsNumber };
          if (field.reportValidity()) draft.resize(size.width, size.height);
        }}
      />
    </label>
  );
  return (
    <div class="level-form">
      <fieldset class="fields" disabled={!!error}>
        <label>
          Name
          <LevelName draft={draft} />
        </label>
        {side("Width", "width")}
        {side("Height", "height")}
        <label>
          Wrap
          <input
            type="checkbox"
            checked={level.wrap}
            onChange={() => draft.draw({ ...level, wrap: !level.wrap })}
          />
        </label>
      </fieldset>
      {children}
      <textarea
        aria-label="Level text"
        aria-invalid={error !== undefined}
        aria-describedby="problems"
        spellcheck={false}
        value={draft.text}
        onInput={(event) => draft.write(event.currentTarget.value, "text")}
      />
      <p id="problems" role="status" class={error || warnings.length ? "problem" : "lead"}>
        {error
          ? `${error}\nMend this, or undo, to go on drawing.`
          : warnings.join("\n") || "Every free cell can be reached."}
      </p>
      <small id="editor-keys" class="for-keys">
        On the board, arrows move, Space draws, Shift with arrows drags, and Delete or the right
        button erases. Plus, minus or Ctrl with the wheel zooms; the wheel or the middle button
        pans.
      </small>
    </div>
  );
}

/** Each keystroke goes into the text.  */
function LevelName({ draft }: { draft: Draft }): VNode {
  const { level, overlongName } = draft;
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="text"
      aria-invalid={overlongName !== undefined}
      value={overlongName ?? typed ?? level.name}
      onBlur={() => setTyped(undefined)}
      onInput={({ currentTarget: { value } }) => {
        setTyped(value);
        draft.rename(value);
      }}
    />
  );
}
