import { builtInLevels } from "../../levels/catalog.ts";
import type { Level } from "../../model/level.ts";
import { formatLevel } from "../../model/level_writer.ts";
import { Game } from "../modes/game.tsx";
import { loadOwnLevels } from "../remote/levels.ts";
import type { Shell } from "../shell.ts";
import { Dialog } from "./dialog.tsx";
import { LevelGrid } from "./level_grid.tsx";

/** Opens the level picker. Unless `onPick` is given, a pick starts a Classic game. */
export async function openLevelPicker(
  shell: Shell,
  onPick = (level: Level): void => {
    shell.chooseLevel(level);
    shell.play(new Game(shell.newMatch()));
  },
  current: string = shell.level.name,
): Promise<void> {
  const builtIn = builtInLevels(), chosen = formatLevel(shell.level);
  const own = (await loadOwnLevels().catch(() => [])).map(({ level }) => level);
  const isListed = [...builtIn, ...own].some((level) => formatLevel(level) === chosen);
  // A level from a file or the command line stays within reach.
  const yours = isListed || own.some(({ name }) => name === shell.level.name)
    ? own
    : [shell.level, ...own];
  shell.showDialog(() => (
    <Dialog shell={shell} title="Levels" isWide>
      {yours.length > 0 && (
        <>
          <h3>Yours</h3>
          <LevelGrid levels={yours} current={current} onPick={onPick} />
          <h3>Built in</h3>
        </>
      )}
      <LevelGrid levels={builtIn} current={current} onPick={onPick} />
    </Dialog>
  ));
}
