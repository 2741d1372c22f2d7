import { resumeAtLaunch } from "../commands/resume.ts";
import type { Stores } from "../state/stores.ts";
import { autosave } from "./autosave.ts";
import { nameUnnamedScores, submitScores } from "./ranking.ts";
import { followServer } from "./sync.ts";
import { followTries } from "./tries.ts";

/** Starts what keeps the player's work. None of it needs a document. Returns what syncs at once. */
export async function startKeeping(
  stores: Stores,
  signal: AbortSignal,
): Promise<() => Promise<void>> {
  autosave(stores, signal);
  submitScores(stores, signal);
  followTries(stores, signal);
  // What earlier tabs could not send waits for a server that will keep it.
  if (!stores.boot.isTemporary) stores.connection.outbox.takeUpUnsent();
  stores.connection.outbox.start(signal);
  nameUnnamedScores(stores, signal);
  const sync = followServer(stores, signal);
  await stores.unfinished.list.refresh();
  if (stores.unfinished.list.peek()?.length) {
    await stores.notices.attempt(() => resumeAtLaunch(stores));
  }
  await sync();
  return sync;
}
