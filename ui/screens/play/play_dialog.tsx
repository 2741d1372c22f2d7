import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { plainBoards } from "../../../levels/plain_boards.ts";
import { Random } from "../../../model/base/random.ts";
import type { Level } from "../../../model/levels/level.ts";
import { applesToFill, SPRINT_TARGETS } from "../../../model/matches/modes/sprint.ts";
import { Amount, Choice, LabelledChoice } from "../../components/choice.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { useRefreshed } from "../../components/hooks.ts";
import { LevelPicker } from "../../components/level_picker.tsx";
import { Thumbnail, usePalettes } from "../../components/thumbnail.tsx";
import { TwistGrid } from "../../components/twist_grid.tsx";
import { classic } from "../../modes/classic.ts";
import { sprint } from "../../modes/sprint.ts";
import { watch } from "../../modes/watch.ts";
import { speedOptions } from "../../state/settings.ts";
import type { Needs } from "../../state/stores.ts";
import { parseTwistChoices, type TwistChoices } from "../../state/twist_choices.ts";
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

/** The one setup for playing alone: the board, the speed, the goal and the twists. */
export function PlayDialog(stores: PanelStores & Needs<"current" | "options">): VNode {
  const { current, navigation, options, settings } = stores;
  const [choices, chosen, change] = useChoices(stores);
  const { twists, apples, growth, target } = choices;
  const isTimed = target !== undefined;
  // A Sprint is ranked only on these.
  const level = isTimed
    ? plainBoards(false).find(({ name }) => name === chosen.name) ?? plainBoards(false)[1]
    : chosen;
  const targets = SPRINT_TARGETS.filter((one) => !isTimed || one < applesToFill(level));
  const quota = targets.find((one) => one === target);
  const game = { levels: [level], variant: { twists, apples, growth } };
  const play = (): void => {
    if (!isTimed && twists.length === 0) stores.levels.choose(level);
    if (isTimed) {
      current.start(sprint, { levels: [{ ...level, quota }], variant: { twists, apples } });
    } else current.start(classic, game);
  };
  const toVersus = (): void => {
    settings.changeVersus({ ...game.variant, level: level.name, ruleSet: undefined });
    navigation.open("versus");
  };
  const footer = (
    <>
      <button type="button" class="apart" onClick={() => change(surprise())}>Surprise me</button>
      {!isTimed && (
        <>
          <button
            type="button"
            onClick={() => current.start(watch, { ...game, players: [options.watched.peek()] })}
          >
            Watch
          </button>
          <button type="button" onClick={toVersus}>Versus</button>
        </>
      )}
      <button type="button" class="primary" autofocus onClick={play}>Play</button>
    </>
  );
  const goals = [[undefined, "Endless"], ...targets.map((one) => [one, `${one}`] as const), [
    0,
    "Full",
  ]] as const;
  return (
    <Dialog title="Play" footer={footer} onClose={() => navigation.closeDialog()}>
      <div class="board-choice">
        <button
          type="button"
          aria-haspopup="dialog"
          disabled={isTimed}
          onClick={() => navigation.open("twists-levels")}
        >
          <Thumbnail level={level} palettes={usePalettes()} />
          <span class="name">{level.name}</span>
        </button>
        <div class="options">
          <PlainBoard
            level={level}
            canWrap={!isTimed}
            onChoose={(name) => change({ level: name })}
          />
          <LabelledChoice
            label="Speed"
            options={speedOptions(settings.speed.value)}
            value={settings.speed.value}
            onChoose={(speed) => settings.chooseSpeed(speed)}
          />
          <LabelledChoice<number | undefined>
            label="Goal"
            options={goals}
            value={isTimed ? quota ?? 0 : undefined}
            onChoose={(one) => change({ target: one })}
          />
        </div>
        <div class="options">
          <Amount label="Apples" value={apples} onChoose={(one) => change({ apples: one })} />
          {isTimed
            ? (
              <small>
                A Sprint: reach the goal against the clock. It also counts for each smaller goal.
              </small>
            )
            : <Amount label="Growth" value={growth} onChoose={(one) => change({ growth: one })} />}
        </div>
      </div>
      <TwistGrid twists={twists} onChange={(changed) => change({ twists: changed })} />
    </Dialog>
  );
}

/** The same window, opened on a Sprint. */
export function SprintDialog(stores: PanelStores & Needs<"current" | "options">): VNode {
  useLayoutEffect(() => {
    const { twists, current } = stores.settings;
    const { target = 25 } = parseTwistChoices(current.peek().sprint);
    if (twists.peek().target === undefined) stores.settings.changeTwists({ target });
  }, []);
  return <PlayDialog {...stores} />;
}

function PlainBoard(
  { level, canWrap, onChoose }: { level: Level; canWrap: boolean; onChoose(name: string): void },
): VNode {
  const size = plainBoards(level.wrap).findIndex(({ name }) => name === level.name);
  const wraps = size >= 0 && level.wrap;
  return (
    <>
      <span>Board</span>
      <div class="row">
        <Choice
          label="Plain board"
          options={SIZES.map((text, index) => [index, text] as const)}
          value={size}
          onChoose={(index) => onChoose(plainBoards(wraps)[index].name)}
        />
        <button
          type="button"
          aria-pressed={wraps}
          disabled={size < 0 || !canWrap}
          onClick={() => onChoose(plainBoards(!wraps)[size].name)}
        >
          Wrap
        </button>
      </div>
    </>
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
