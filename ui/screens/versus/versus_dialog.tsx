import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { sizeNamed } from "../../../levels/level_names.ts";
import { capitalised } from "../../../model/base/text.ts";
import { CLASSIC_RULES } from "../../../model/game/rules.ts";
import { openLevel } from "../../../model/levels/level.ts";
import { seatsUnder } from "../../../model/matches/validate.ts";
import { RULE_SETS } from "../../../model/rules/battlesnake/rule_set.ts";
import { describeVariant, normalVariant } from "../../../model/rules/twists/variant.ts";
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
  const { settings, current, navigation, notices, levels, bots } = stores;
  const palettes = usePalettes();
  const choices = settings.versus.value;
  const { players } = choices;
  const typed = [...choices.names];
  const { ruleSet, size } = choices;
  const variant = ruleSet ? undefined : normalVariant(choices, CLASSIC_RULES);
  const ownRules = variant ? "twists" : "plain";
  const level = useMemo(
    () =>
      ruleSet
        ? { ...openLevel(...sizeNamed(size)!), wrap: !!RULE_SETS[ruleSet].wrap }
        : levels.called(choices.level),
    [ruleSet, size, choices.level, levels.list.value],
  );
  const names = seatNames(
    players,
    players.map((player) => player === "person" ? typed.shift() : bots.nameOf(player)),
  );
  const chooseRules = (rules: string): void => {
    if (rules === "plain") {
      settings.changeVersus({ ...parseTwistChoices({ level: choices.level }), ruleSet: undefined });
    } else settings.changeVersus({ ruleSet: rules === "twists" ? undefined : ruleSet ?? rules });
    if (rules === "twists") navigation.open("versus-twists");
  };
  const start = (): unknown =>
    notices.attempt(() =>
      current.start(versus, { levels: [level], players, names, variant, ruleSet })
    );
  return (
    <Dialog
      title="Versus"
      footer={<button type="button" class="primary" autofocus onClick={start}>Start</button>}
      onClose={() => navigation.closeDialog()}
    >
      {Array.from(
        { length: Math.min(seatsUnder(ruleSet), players.length + 1) },
        (_, seat) => (
          <Seat key={seat} {...stores} seat={seat} name={names.at(seat)} onEnter={start} />
        ),
      )}
      <div class="board-choice">
        <button
          type="button"
          disabled={!!ruleSet}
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
              settings.chooseSpeed(speed)}
          />
          <LabelledChoice
            label="Rules"
            options={[["plain", "Plain"], ["twists", "Twists…"], ["battlesnake", "Battlesnake"]]}
            value={ruleSet ? "battlesnake" : ownRules}
            onChoose={chooseRules}
          />
          {ruleSet && (
            <>
              <LabelledChoice
                label="Variant"
                options={Object.entries(RULE_SETS).map((
                  [name, { variant }],
                ) => [name, capitalised(variant)])}
                value={ruleSet}
                onChoose={(ruleSet) => settings.changeVersus({ ruleSet })}
              />
              <LabelledChoice
                label="Board"
                options={[...new Set(["7x7", "11x11", "19x19", size])].map((
                  name,
                ) => [name, name.replace("x", " × ")])}
                value={size}
                onChoose={(size) =>
                  settings.changeVersus({ size })}
              />
            </>
          )}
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
