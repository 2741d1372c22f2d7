import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { builtInLevel } from "../../../levels/catalog.ts";
import { type Level, MAX_SEATS } from "../../../model/level.ts";
import { STRENGTHS } from "../../../model/pilots/rival.ts";
import { CLASSIC_RULES } from "../../../model/rules.ts";
import { cleanName } from "../../../model/text.ts";
import { describeVariant, normalVariant } from "../../../model/twists/variant.ts";
import { Choice } from "../../components/choice.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { useRefreshed } from "../../components/hooks.ts";
import { LevelPicker } from "../../components/level_picker.tsx";
import { Swatch } from "../../components/swatch.tsx";
import { Thumbnail, usePalettes } from "../../components/thumbnail.tsx";
import { steeringKeys } from "../../input/bindings.ts";
import { usualNames, versus } from "../../modes/versus.ts";
import type { Player } from "../../play/seated_match.ts";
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
  stores: Needs<"options" | "settings" | "current" | "navigation" | "notices" | "levels" | "bots">,
): VNode {
  const { options, settings, current, navigation, notices, levels, bots } = stores;
  const players = options.versusPlayers.value, palettes = usePalettes();
  const level = levels.latest(useMemo(() => levelIn(options), []));
  const choices = normalVariant(settings.twists.value, CLASSIC_RULES);
  const variant = options.versusHasTwists.value ? choices : undefined;
  const names = (): string[] => {
    const typed = [...options.versusNames.peek()];
    const usual = usualNames(players), taken = new Set(usual);
    return usual.map((name, seat) => {
      const own = cleanName(
        (players[seat] === "person" ? typed.shift() : bots.nameOf(players[seat])) ?? "",
      );
      if (!own || taken.has(own)) return name;
      taken.add(own);
      return own;
    });
  };
  const chooseRules = (hasTwists: boolean): void => {
    options.versusHasTwists.value = hasTwists;
    if (!hasTwists) return;
    settings.changeTwists({ level: level.name });
    navigation.open("twists");
  };
  const start = (): unknown =>
    notices.attempt(() =>
      current.start(versus, { levels: [level], players, names: names(), variant })
    );
  return (
    <Dialog
      title="Versus"
      footer={<button type="button" class="primary" autofocus onClick={start}>Start</button>}
      onClose={() => navigation.closeDialog()}
    >
      {Array.from(
        { length: Math.min(MAX_SEATS, players.length + 1) },
        (_, seat) => (
          <Seat key={seat} seat={seat} options={options} settings={settings} bots={bots} />
        ),
      )}
      <div class="venue">
        <button
          type="button"
          onClick={() =>
            navigation.open("versus-levels")}
        >
          <Thumbnail level={level} palettes={palettes} />
          <span class="name">{level.name}</span>
        </button>
        <div class="options">
          <span>Speed</span>
          <Choice
            label="Speed"
            options={speedOptions(settings.speed.value)}
            value={settings.speed.value}
            onChoose={(speed) =>
              speed !== "extra-slow" && settings.change({ speed })}
          />
          <span>Rules</span>
          <Choice
            label="Rules"
            options={[[false, "Plain"], [true, "Twists…"]]}
            value={variant !== undefined}
            onChoose={chooseRules}
          />
          {variant && <small>{describeVariant(variant)}</small>}
        </div>
      </div>
    </Dialog>
  );
}

function Seat(
  { seat, options, settings, bots }: Needs<"options" | "settings" | "bots"> & { seat: number },
): VNode {
  const players = options.versusPlayers.value, { keys } = settings.current.value;
  const people = players.flatMap((player, other) => player === "person" ? [other] : []);
  const person = people.indexOf(seat), usual = usualNames(players).at(seat);
  const choose = (value: string): void => {
    const chosen = [...PLAYERS, ...bots.offered.map(([player]) => player)].filter((player) =>
      player === value
    );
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
        {bots.offered.map(([player, name]) => <option key={player} value={player}>{name}</option>)}
        {seat >= 2 && <option value="">Empty</option>}
      </select>
      {person >= 0
        ? (
          <>
            <input
              type="text"
              aria-label={`Name of player ${person + 1}`}
              placeholder={usual}
              value={options.versusNames.value[person] ?? ""}
              onInput={({ currentTarget: { value } }) =>
                options.versusNames.value = Object.assign([...options.versusNames.peek()], {
                  [person]: value,
                })}
            />
            <small>{steeringKeys(keys, person).join(" ")} or gamepad</small>
          </>
        )
        : usual && <small>{bots.nameOf(players[seat]) ? "Your bot" : usual}</small>}
    </div>
  );
}

/** Picks the level for Versus, and returns to its dialog. */
export function VersusLevelsDialog(
  { levels, options, navigation }: Needs<"levels" | "options" | "navigation">,
): VNode {
  useRefreshed(levels.list);
  return (
    <LevelPicker
      {...levels.offered}
      current={levelIn(options)}
      onPick={(level) => {
        options.versusLevel.value = level;
        navigation.open("versus");
      }}
      onClose={() => navigation.closeDialog()}
    />
  );
}
