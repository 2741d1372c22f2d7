import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../components/choice.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { useAbortableEffect } from "../../components/hooks.ts";
import { type Action, DEFAULT_BINDINGS, keyName, rebind } from "../../input/bindings.ts";
import { fixedMeaningOf } from "../../input/keyboard.ts";
import { type Theme, THEMES } from "../../state/settings.ts";
import type { Needs } from "../../state/stores.ts";
import { SnakeLook } from "./snake_look.tsx";
import { YourData } from "./your_data.tsx";

const WAYS = [["N", "Up"], ["W", "Left"], ["S", "Down"], ["E", "Right"]] as const;

/** The page needs these keys for itself, so they cancel instead. */
const RESERVED = /^(Escape|Tab|Enter|NumpadEnter|(Control|Alt|Meta|Shift)(Left|Right)|F\d+|)$/;

const USES = {
  restart: "restarts",
  race: "races the best",
  rewind: "goes back three seconds",
  name: "changes who is playing",
  slow: "switches extra-slow mode",
};

/** The theme, the snake, the sound, the data and the keys. */
export function SettingsDialog(
  { settings, navigation, connection, boot }: Needs<
    "settings" | "navigation" | "connection" | "boot"
  >,
): VNode {
  const themes = Object.entries(THEMES) as [Theme, string][];
  return (
    <Dialog title="Settings" onClose={() => navigation.closeDialog()}>
      <h3>Theme</h3>
      <Choice
        label="Theme"
        options={themes}
        value={settings.current.value.theme}
        onChoose={(theme) => settings.change({ theme })}
      />
      <h3>Your snake</h3>
      <SnakeLook settings={settings} />
      <h3>Sound</h3>
      <Choice
        label="Sound"
        options={[[false, "On"], [true, "Off"]]}
        value={settings.current.value.muted}
        onChoose={(muted) => settings.change({ muted })}
      />
      <label class="volume">
        Volume{" "}
        <input
          type="range"
          min={10}
          max={100}
          step={10}
          value={settings.current.value.volume}
          onInput={({ currentTarget }) =>
            settings.change({ volume: currentTarget.valueAsNumber, muted: false })}
        />
      </label>
      <h3>Your data</h3>
      <YourData connection={connection} boot={boot} />
      <h3>Keys</h3>
      <Keys settings={settings} />
    </Dialog>
  );
}

function Keys({ settings }: Needs<"settings">): VNode {
  const { keys } = settings.current.value;
  const [waiting, setWaiting] = useState<Action | undefined>(undefined);
  const [refusal, setRefusal] = useState("");
  useAbortableEffect((signal) => {
    setRefusal("");
    if (!waiting) return;
    addEventListener("keydown", (event) => {
      if (event.code !== "Tab") event.preventDefault();
      const meaning = fixedMeaningOf(event);
      if (meaning) return setRefusal(`${event.key.toUpperCase()} always ${USES[meaning]}. `);
      if (!RESERVED.test(event.code)) settings.change({ keys: rebind(keys, waiting, event.code) });
      setWaiting(undefined);
    }, { capture: true, signal });
  }, [waiting]);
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
          ? `${refusal}Press the new key, or Escape.`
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
      <button type="button" onClick={() => settings.change({ keys: DEFAULT_BINDINGS })}>
        Reset keys
      </button>
    </>
  );
}
