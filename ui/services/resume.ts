import { levelIdentity } from "../../model/level.ts";
import { modeFor } from "../modes/stored_mode.ts";
import type { Needs } from "../state/stores.ts";

/** Brings back the game that was left unfinished, paused; or offers to, if another was asked for. */
export async function resumeUnfinished(
  stores: Needs<"boot" | "unfinished" | "current" | "settings" | "options" | "announcer">,
): Promise<void> {
  const { boot, current, settings, options, announcer } = stores;
  const stored = await stores.unfinished.load("resume");
  if (!stored) return;
  const { match, players } = stored, game = current.create(modeFor(match.setup), match, players);
  if (players.length > 1) options.versusPlayers.value = players;
  const wantsAnother = boot.launch.level !== undefined &&
    levelIdentity(settings.level.peek()) !== levelIdentity(match.level);
  if (wantsAnother || current.game.peek().session.isUnderWay) return current.offer(game);
  current.show(game);
  announcer.say("Your unfinished game is here, paused.");
}
