import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { plainBoards } from "../../../levels/plain_boards.ts";
import { Random } from "../../../model/base/random.ts";
import type { Level } from "../../../model/levels/level.ts";
import { Amount, Choice } from "../../components/choice.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { useRefreshed } from "../../components/hooks.ts";
import { LevelPicker } from "../../components/level_picker.tsx";
import { Thumbnail, usePalettes } from "../../components/thumbnail.tsx";
import { TwistGrid } from "../../components/twist_grid.tsx";
import { classic } from "../../modes/classic.ts";
import { watch } from "../../modes/watch.ts";
import type { Needs } from "../../state/stores.ts";
import type { TwistChoices } from "../../state/twist_choices.ts";
import { surpriseTwists } from "./surprise.ts";

type PanelStores = Needs<"settings" | "levels" | "navigation">;

const SIZES = ["Small", "Medium", "Large"];

/** The remembered choices with their level, and the way to change them. */
function useChoices(
  { settings, levels }: PanelStores,
): [TwistChoices, Level, (changes: Partial<TwistChoices>) => void] {
  const choices = settings.twists.value;
  const { level: name } = choices;
  const level = useMemo(() => levels.called(name), [name, levels.file.value, levels.list.value]);
  return [choices, level, (changes) => settings.changeTwists(changes)];
}

/** The one panel for the board, the options and the twists. */
export function TwistsDialog(stores: PanelStores & Needs<"current" | "options">): VNode {
  const { current, navigation, options } = stores;
  const palettes = usePalettes();
  const [choices, level, change] = useChoices(stores);
  const size = plainBoards(level.wrap).findIndex(({ name }) => name === level.name);
  const wraps = size >= 0 && level.wrap;
  const toVersus = (): void => {
    stores.settings.changeVersus({ ...choices, ruleSet: undefined });
    navigation.open("versus");
  };
  const game = { levels: [level], variant: choices };
  const footer = (
    <>
      <button type="button" class="apart" onClick={() => change(surprise())}>Surprise me</button>
      <button
        type="button"
        onClick={() => current.start(watch, { ...game, players: [options.watched.peek()] })}
      >
        Watch
      </button>
      <button type="button" onClick={toVersus}>Versus</button>
      <button type="button" class="primary" autofocus onClick={() => current.start(classic, game)}>
        Play
      </button>
    </>
  );
  return (
    <Dialog title="Twists" footer={footer} onClose={() => navigation.closeDialog()}>
      <TwistGrid twists={choices.twists} onChange={(twists) => change({ twists })} />
      <div class="board-choice">
        <button
          type="button"
          aria-haspopup="dialog"
          onClick={() => navigation.open("twists-levels")}
        >
          <Thumbnail level={level} palettes={palettes} />
          <span class="name">{level.name}</span>
        </button>
        <div class="options">
          <span>Board</span>
          <div class="row">
            <Choice
              label="Plain board"
              options={SIZES.map((text, index) => [index, text] as const)}
              value={size}
              onChoose={(index) => change({ level: plainBoards(wraps)[index].name })}
            />
            <button
              type="button"
              aria-pressed={wraps}
              disabled={size < 0}
              onClick={() => change({ level: plainBoards(!wraps)[size].name })}
            >
              Wrap
            </button>
          </div>
          <Amount label="Apples" value={choices.apples} onChoose={(apples) => change({ apples })} />
          <Amount label="Growth" value={choices.growth} onChoose={(growth) => change({ growth })} />
        </div>
      </div>
    </Dialog>
  );
}

/** Picks the panel's level, and returns to it. */
export function TwistsLevelsDialog(stores: PanelStores): VNode {
  const { levels, navigation } = stores;
  const [, level, change] = useChoices(stores);
  useRefreshed(levels.list);
  return (
    <LevelPicker
      {...levels.offered}
      current={level}
      onPick={({ name }) => {
        change({ level: name });
        navigation.open("twists");
      }}
      onClose={() => navigation.open("twists")}
    />
  );
}

function surprise(): Partial<TwistChoices> {
  return { twists: surpriseTwists(new Random(crypto.getRandomValues(new Uint32Array(1))[0])) };
}
