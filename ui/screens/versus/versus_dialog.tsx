import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { builtInLevel } from "../../../levels/catalog.ts";
import { type Level, MAX_SEATS } from "../../../model/level.ts";
import { STRENGTHS } from "../../../model/pilots/rival.ts";
import { Choice } from "../../components/choice.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { useRefreshed } from "../../components/hooks.ts";
import { LevelPicker } from "../../components/level_picker.tsx";
import { Swatch } from "../../components/swatch.tsx";
import { Thumbnail } from "../../components/thumbnail.tsx";
import { readPalette } from "../../draw/palette.ts";
import { steeringKeys } from "../../input/bindings.ts";
import { seatName, versus } from "../../modes/versus.ts";
import type { Player } from "../../state/game.ts";
import type { ModeOptions } from "../../state/mode_options.ts";
import { speedOptions } from "../../state/settings.ts";
import type { Needs } from "../../state/stores.ts";

const MAX_PEOPLE = 4, DEFAULT_LEVEL = "arena";

const PLAYERS: readonly Player[] = ["person", ...STRENGTHS];

function levelIn({ versusLevel }: ModeOptions): Level {
  return versusLevel.value ?? builtInLevel(DEFAULT_LEVEL)!;
}

/** Chooses the players, the level and the speed of a Versus match. */
export function VersusDialog(
  stores: Needs<"options" | "settings" | "current" | "navigation" | "notices" | "levels">,
): VNode {
  const { options, settings, current, navigation, notices, levels } = stores;
  const players = options.versusPlayers.value, palette = useMemo(readPalette, []);
  const level = levels.latest(useMemo(() => levelIn(options), []));
  const start = (): unknown =>
    notices.attempt(() => current.start(versus, { levels: [level], players }));
  return (
    <Dialog
      title="Versus"
      footer={<button type="button" class="primary" autofocus onClick={start}>Start</button>}
      onClose={() => navigation.closeDialog()}
    >
      {Array.from(
        { length: Math.min(MAX_SEATS, players.length + 1) },
        (_, seat) => <Seat key={seat} seat={seat} options={options} settings={settings} />,
      )}
      <div class="venue">
        <button type="button" onClick={() => navigation.open("versus-levels")}>
          <Thumbnail level={level} palette={palette} />
          <span class="name">{level.name}</span>
        </button>
        <Choice
          label="Speed"
          options={speedOptions(settings.speed.value)}
          value={settings.speed.value}
          onChoose={(speed) => speed !== "extra-slow" && settings.change({ speed })}
        />
      </div>
    </Dialog>
  );
}

function Seat(
  { seat, options, settings }: Needs<"options" | "settings"> & { seat: number },
): VNode {
  const players = options.versusPlayers.value, { keys } = settings.current.value;
  const people = players.flatMap((player, other) => player === "person" ? [other] : []);
  const choose = (value: string): void => {
    const chosen = PLAYERS.filter((player) => player === value);
    options.versusPlayers.value = players.toSpliced(seat, 1, ...chosen);
  };
  return (
    <div class="seat">
      <Swatch seat={seat} />
      <select
        aria-label={`Snake ${seat + 1}`}
        value={players[seat] ?? ""}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {(people.length < MAX_PEOPLE || people.includes(seat)) && (
          <option value="person">Person</option>
        )}
        {STRENGTHS.map((strength) => (
          <option key={strength} value={strength}>Computer, {strength}</option>
        ))}
        {seat >= 2 && <option value="">Empty</option>}
      </select>
      <small>
        {players[seat] && seatName(players, seat)}
        {people.includes(seat) &&
          `: ${steeringKeys(keys, people.indexOf(seat)).join(" ")} or gamepad`}
      </small>
    </div>
  );
}

/** Picks the level for Versus, and returns to its dialog. */
export function VersusLevelsDialog(
  { levels, options, navigation }: Needs<"levels" | "options" | "navigation">,
): VNode {
  const { list } = levels;
  useRefreshed(list);
  return (
    <LevelPicker
      saved={list.value.value?.saved}
      problem={list.problem.value}
      file={levels.file.value?.level}
      current={levelIn(options)}
      onPick={(level) => {
        options.versusLevel.value = level;
        navigation.open("versus");
      }}
      onClose={() => navigation.closeDialog()}
    />
  );
}
