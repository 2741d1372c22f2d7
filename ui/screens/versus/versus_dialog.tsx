import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { MAX_SEATS } from "../../../model/level.ts";
import { CLASSIC_RULES } from "../../../model/rules.ts";
import { describeVariant, normalVariant } from "../../../model/twists/variant.ts";
import { Amount, LabelledChoice } from "../../components/choice.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { useRefreshed } from "../../components/hooks.ts";
import { LevelPicker } from "../../components/level_picker.tsx";
import { Thumbnail, usePalettes } from "../../components/thumbnail.tsx";
import { TwistGrid } from "../../components/twist_grid.tsx";
import { seatNames, versus } from "../../modes/versus.ts";
import { speedOptions } from "../../state/settings.ts";
import type { Needs } from "../../state/stores.ts";
import { parseTwistChoices } from "../../state/twist_choices.ts";
import { Seat } from "./seat.tsx";

type VersusStores = Needs<"settings" | "current" | "navigation" | "notices" | "levels" | "bots">;

/** Chooses the players, the level and the speed of a Versus match. */
export function VersusDialog(stores: VersusStores): VNode {
  const { settings, current, navigation, notices, levels, bots } = stores, palettes = usePalettes();
  const choices = settings.versus.value, { players } = choices, typed = [...choices.names];
  const level = useMemo(() => levels.called(choices.level), [choices.level, levels.list.value]);
  const variant = normalVariant(choices, CLASSIC_RULES);
  const names = seatNames(
    players,
    players.map((player) => player === "person" ? typed.shift() : bots.nameOf(player)),
  );
  const chooseRules = (hasTwists: boolean): void => {
    if (hasTwists) navigation.open("versus-twists");
    else settings.changeVersus(parseTwistChoices({ level: choices.level }));
  };
  const start = (): unknown =>
    notices.attempt(() => current.start(versus, { levels: [level], players, names, variant }));
  return (
    <Dialog
      title="Versus"
      footer={<button type="button" class="primary" autofocus onClick={start}>Start</button>}
      onClose={() => navigation.closeDialog()}
    >
      {Array.from(
        { length: Math.min(MAX_SEATS, players.length + 1) },
        (_, seat) => (
          <Seat key={seat} {...stores} seat={seat} name={names.at(seat)} onEnter={start} />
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
          <LabelledChoice
            label="Speed"
            options={speedOptions(settings.speed.value)}
            value={settings.speed.value}
            onChoose={(speed) =>
              speed !== "extra-slow" && settings.change({ speed })}
          />
          <LabelledChoice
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

/** Picks the level for Versus, and returns to its window. */
export function VersusLevelsDialog({ levels, settings, navigation }: VersusStores): VNode {
  const back = (): void => navigation.open("versus");
  useRefreshed(levels.list);
  return (
    <LevelPicker
      {...levels.offered}
      current={levels.called(settings.versus.value.level)}
      onPick={({ name }) => (settings.changeVersus({ level: name }), back())}
      onClose={back}
    />
  );
}

/** Picks the twists for Versus, and returns to its window. */
export function VersusTwistsDialog({ settings, navigation }: VersusStores): VNode {
  const { twists, apples, growth } = settings.versus.value;
  const back = (): void => navigation.open("versus");
  return (
    <Dialog
      title="Twists for Versus"
      footer={<button type="button" class="primary" autofocus onClick={back}>Done</button>}
      onClose={back}
    >
      <TwistGrid twists={twists} onChange={(twists) => settings.changeVersus({ twists })} />
      <div class="options">
        <Amount
          label="Apples"
          value={apples}
          onChoose={(apples) => settings.changeVersus({ apples })}
        />
        <Amount
          label="Growth"
          value={growth}
          onChoose={(growth) => settings.changeVersus({ growth })}
        />
      </div>
    </Dialog>
  );
}
