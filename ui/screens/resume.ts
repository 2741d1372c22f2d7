import { levelIdentity } from "../../model/level.ts";
import { ACTIVITIES } from "../modes/activities.ts";
import { Game } from "../modes/game.tsx";
import { loadUnfinished } from "../remote/unfinished.ts";
import type { Shell } from "../shell.ts";

/** Brings back the game that was left unfinished, paused; or offers to, if another was asked for. */
export async function openUnfinished(shell: Shell): Promise<void> {
  const [match, options] = await loadUnfinished(shell, "resume") ?? [];
  if (!match) return;
  const game = ACTIVITIES[match.setup.mode]?.revive?.(match, options) ?? new Game(match);
  const wantsAnother = shell.boot.launch.level !== undefined &&
    levelIdentity(shell.level) !== levelIdentity(match.level);
  if (wantsAnother || shell.game.session.isUnderWay) return shell.offer(game);
  shell.play(game);
  shell.announce("Your unfinished game is here, paused.");
}
