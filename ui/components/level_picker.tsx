import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { plainBoards } from "../../levels/plain_boards.ts";
import { levelsOf, WORLDS } from "../../levels/worlds.ts";
import { type Level, sameName } from "../../model/levels/level.ts";
import type { Best } from "../../server/stores/scores/score_store.ts";
import { Dialog } from "./dialog.tsx";
import { LevelGrid } from "./level_grid.tsx";

interface LevelPickerProps {
  /** The player's saved levels, once they have arrived. */
  saved: readonly { level: Level }[] | undefined;
  /** Why they have not. */
  problem: string | undefined;
  /** A level that was opened from a file. */
  file: Level | undefined;
  /** The level to highlight and focus, or one with its name. */
  current: Level | undefined;
  /** The player's best on a level, if tiles are to show that. */
  bestOn?: (level: Level) => Best | undefined;
  /** More to show above the built-in levels. */
  children?: ComponentChildren;
  onPick(level: Level): void;
  onClose(): void;
}

/** A window of the player's levels and the built-in ones. */
export function LevelPicker(props: LevelPickerProps): VNode {
  const { saved, problem, file, current, bestOn, children, onPick, onClose } = props;
  const builtIn = useMemo(() => WORLDS.map(levelsOf), []);
  const plain = useMemo(() => [...plainBoards(false), ...plainBoards(true)], []);
  const own = saved?.map(({ level }) => level) ?? [];
  const highlighted = current === file
    ? file
    : [...own, ...builtIn.flat(), ...plain].find(({ name }) => sameName(name, current?.name ?? ""));
  const section = (title: string, levels: readonly Level[]): ComponentChildren =>
    levels.length > 0 && (
      <>
        <h3>{title}</h3>
        <LevelGrid levels={levels} current={highlighted} bestOn={bestOn} onPick={onPick} />
      </>
    );
  return (
    <Dialog
      title="Levels"
      class="wide"
      isLoading={!saved && !problem}
      problem={problem}
      onClose={onClose}
    >
      {section("From a file", file ? [file] : [])}
      {section("Yours", own)}
      {children}
      {WORLDS.map(({ title }, world) => section(title, builtIn[world]))}
      {section("Plain boards", plain)}
    </Dialog>
  );
}
