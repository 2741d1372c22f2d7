import { Fields } from "../../model/json.ts";
import { levelIdentity } from "../../model/level.ts";
import { playReplay } from "../../model/playback.ts";
import { replayFromJson } from "../../model/replay_text.ts";
import { ACTIVITIES } from "../modes/activities.ts";
import { Game } from "../modes/game.tsx";
import { loadDocument, saveDocument } from "../remote/documents.ts";
import type { Shell } from "../shell.ts";

const SOURCE = "The unfinished game";

/** Brings back the game that was left unfinished, paused; or offers to, if another was asked for. */
export async function openUnfinished(shell: Shell): Promise<void> {
  const stored = await loadDocument(shell.outbox, "resume");
  if (!stored) return;
  new Fields(stored, SOURCE).expectVersion("version", 1);
  const match = playReplay(replayFromJson(stored.replay, SOURCE), SOURCE);
  const game = ACTIVITIES[match.setup.mode]?.revive?.(match, stored.options) ?? new Game(match);
  const resume = (): void => {
    shell.play(game);
    saveDocument(shell.outbox, "resume", stored);
    shell.announce("Your unfinished game is here, paused.");
  };
  const wantsAnother = shell.boot.launch.level !== undefined &&
    levelIdentity(shell.level) !== levelIdentity(match.level);
  if (!wantsAnother && !shell.game.session.isUnderWay) return resume();
  shell.notify("resume", {
    text: "You left a game unfinished.",
    action: ["Go back to it", resume],
  });
}
