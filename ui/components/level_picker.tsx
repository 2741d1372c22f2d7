import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { builtInLevels } from "../../levels/catalog.ts";
import { plainBoards, portalLevels } from "../../levels/later_levels.ts";
import { type Level, sameName } from "../../model/level.ts";
import { Dialog } from "./dialog.tsx";
import { LevelGrid } from "./level_grid.tsx";

interface LevelPickerProps {
  /** The player's saved levels, once they have arrived. */
  saved: readonly { level: Level }[] | undefined;
  /** Why they have not. */
  problem: string | undefined;
  /** A level that was opened from a file. */
  file: Level | undefined;
  /** The level to mark and focus, or one with its name. */
  current: Level | undefined;
  /** More to show above the built-in levels. */
  children?: ComponentChildren;
  onPick(level: Level): void;
  onClose(): void;
}

/** A window of the player's levels and the built-in ones. */
export function LevelPicker(props: LevelPickerProps): VNode {
  const { saved, problem, file, current, children, onPick, onClose } = props;
  const builtIn = useMemo(builtInLevels, []),
    withPortals = useMemo(portalLevels, []),
    plain = useMemo(() => [...plainBoards(false), ...plainBoards(true)], []);
  const own = saved?.map(({ level }) => level) ?? [];
  const marked = current === file
    ? file
    : [...own, ...builtIn, ...withPortals, ...plain].find(({ name }) =>
      sameName(name, current?.name ?? "")
    );
  const section = (title: string, levels: readonly Level[]): ComponentChildren =>
    levels.length > 0 && (
      <>
        {title && <h3>{title}</h3>}
        <LevelGrid levels={levels} current={marked} onPick={onPick} />
      </>
    );
  return (
    <Dialog
      title="Levels"
      isWide
      isLoading={!saved && !problem}
      problem={problem}
      onClose={onClose}
    >
      {section("From a file", file ? [file] : [])}
      {section("Yours", own)}
      {children}
      {section(file || own.length > 0 || children ? "Built in" : "", builtIn)}
      {section("With portals", withPortals)}
      {section("Plain boards", plain)}
    </Dialog>
  );
}
