import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { builtInLevels } from "../../levels/catalog.ts";
import type { Level } from "../../model/level.ts";
import { formatLevel } from "../../model/level_writer.ts";
import { Dialog } from "./dialog.tsx";
import { LevelGrid } from "./level_grid.tsx";

interface LevelPickerProps {
  /** The player's saved levels, once they have arrived. */
  saved: readonly { level: Level }[] | undefined;
  /** Why they have not. */
  problem: string | undefined;
  /** The level last chosen. If it came from a file or the command line, it is listed too. */
  chosen: Level;
  /** The name of the level to mark, if it is another. */
  current?: string;
  onPick(level: Level): void;
  onClose(): void;
}

/** A window of the player's levels and the built-in ones. */
export function LevelPicker(props: LevelPickerProps): VNode {
  const { saved, problem, chosen, current = chosen.name, onPick, onClose } = props;
  const builtIn = useMemo(builtInLevels, []), own = saved?.map(({ level }) => level) ?? [];
  const text = formatLevel(chosen);
  const isListed = builtIn.some((level) => formatLevel(level) === text) ||
    own.some(({ name }) => name === chosen.name);
  const yours = isListed ? own : [chosen, ...own];
  return (
    <Dialog
      title="Levels"
      isWide
      isLoading={!saved && !problem}
      problem={problem}
      onClose={onClose}
    >
      {yours.length > 0 && (
        <>
          <h3>Yours</h3>
          <LevelGrid levels={yours} current={current} onPick={onPick} />
          <h3>Built in</h3>
        </>
      )}
      <LevelGrid levels={builtIn} current={current} onPick={onPick} />
    </Dialog>
  );
}
