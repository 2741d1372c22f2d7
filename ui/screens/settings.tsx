import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Action, DEFAULT_BINDINGS, keyName, rebind } from "../input/bindings.ts";
import { listen } from "../input/intent.ts";
import { Choice } from "../islands/choice.tsx";
import { type Theme, THEMES } from "../settings.ts";
import type { Shell } from "../shell.ts";
import { Dialog } from "./dialog.tsx";

const WAYS = [["N", "Up"], ["W", "Left"], ["S", "Down"], ["E", "Right"]] as const;

/** The page needs these keys for itself, so they cancel instead. */
const RESERVED = /^(Escape|Tab|Enter|NumpadEnter|(Control|Alt|Meta|Shift)(Left|Right)|F\d+|)$/;

/** Opens the settings. */
export function openSettings(shell: Shell): void {
  const themes = Object.entries(THEMES) as [Theme, string][];
  shell.showDialog(() => (
    <Dialog shell={shell} title="Settings">
      <h3>Theme</h3>
      <Choice
        label="Theme"
        options={themes}
        value={shell.settings.theme}
        onChoose={(theme) => shell.choose({ theme })}
      />
      <h3>Sound</h3>
      <Choice
        label="Sound"
        options={[[false, "On"], [true, "Off"]]}
        value={shell.settings.muted}
        onChoose={(muted) => shell.choose({ muted })}
      />
      <h3>Keys</h3>
      <Keys shell={shell} />
    </Dialog>
  ));
}

function Keys({ shell }: { shell: Shell }): VNode {
  const { keys } = shell.settings, [waiting, setWaiting] = useState<Action | undefined>(undefined);
  useLayoutEffect(() =>
    waiting && listen<KeyboardEvent>(globalThis, "keydown", (event) => {
      if (event.code !== "Tab") event.preventDefault();
      if (!RESERVED.test(event.code)) shell.choose({ keys: rebind(keys, waiting, event.code) });
      setWaiting(undefined);
    }, true), [waiting]);
  const key = (action: Action, label: string): VNode => (
    <button
      type="button"
      aria-label={`${label}: ${waiting === action ? "press a key" : keyName(keys[action])}`}
      aria-pressed={waiting === action}
      onClick={() => setWaiting(action)}
    >
      {waiting === action ? "…" : keyName(keys[action])}
    </button>
  );
  return (
    <>
      <p class="lead" role="status">
        {waiting
          ? "Press the new key, or Escape."
          : "Choose a key to change it. When you play alone, player 2's keys work too."}
      </p>
      <table class="keys">
        <thead>
          <tr>
            <td />
            {WAYS.map(([, label]) => <th key={label}>{label}</th>)}
          </tr>
        </thead>
        <tbody>
          {([1, 2, 3, 4] as const).map((player) => (
            <tr key={player}>
              <th scope="row">Player {player}</th>
              {WAYS.map(([way, label]) => (
                <td key={way}>{key(`${player}${way}`, `Player ${player} ${label}`)}</td>
              ))}
            </tr>
          ))}
          {([["pause", "Pause"], ["mute", "Mute"]] as const).map(([action, label]) => (
            <tr key={action}>
              <th scope="row">{label}</th>
              <td>{key(action, label)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <button type="button" onClick={() => shell.choose({ keys: DEFAULT_BINDINGS })}>
        Reset keys
      </button>
    </>
  );
}
