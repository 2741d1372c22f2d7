import { replayToJson } from "../../model/replay_writer.ts";
import { all, listen } from "../input/intent.ts";
import type { Game } from "../modes/game.tsx";
import { saveDocument } from "../remote/documents.ts";
import type { Outbox } from "../remote/outbox.ts";

/** A browser that crashes says no goodbye, and loses at most this much play. */
const SAVE_MS = 3000;

/** Stores a game for as long as it is unfinished. Returns what stops that. */
export function keepUnfinished(outbox: Outbox, game: Game): () => void {
  const { match, session } = game;
  let isKept = game.isWorthKeeping, savedSteps = isKept ? -1 : 0;
  const save = (isUrgent = false): void => {
    if (!game.isWorthKeeping || match.steps === savedSteps) return;
    [isKept, savedSteps] = [true, match.steps];
    const stored = { version: 1, options: game.options, replay: replayToJson(match.replay()) };
    for (const name of game.keptIn) saveDocument(outbox, name, stored, isUrgent);
  };
  const timer = setInterval(save, SAVE_MS);
  return all(
    () => clearInterval(timer),
    save,
    listen(globalThis, "pagehide", () => save(true)),
    session.subscribe(() => {
      if (session.phase === "paused") save(true);
      if (session.phase !== "over" || !isKept) return;
      isKept = false;
      for (const name of game.keptIn) saveDocument(outbox, name, undefined);
    }),
  );
}
