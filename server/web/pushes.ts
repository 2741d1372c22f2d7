// What the tabs are told without asking.
import type { AnswerOf } from "../api/protocol.ts";
import type { Projector } from "../contest/projector.ts";
import type { Storage } from "../storage/storage.ts";
import type { Tabs } from "./tabs.ts";

/** Another process may write to the database, and nothing says so. */
const LOOK_MS = 500;

/** Each kind of stored thing's revision, and what the player should know. */
export async function changesIn(storage: Storage): Promise<AnswerOf<"GET /api/changes">> {
  const { notices, dir } = storage;
  return { revisions: await storage.revisions(), notices, isTemporary: dir === undefined };
}

/** Tells the tabs when something is stored, and when a contest has news, until they are closed. */
export function startPushing(tabs: Tabs, storage: Storage, projector?: Projector): void {
  let known: string | undefined;
  const look = async (): Promise<void> => {
    const now = tabs.areListening &&
      await storage.use(() => changesIn(storage)).then(JSON.stringify, () => known);
    if (now && now !== known) tabs.push({ type: "stored" });
    known = now || known;
    setTimeout(() => tabs.isClosed || look(), LOOK_MS);
  };
  look();
  if (projector) projector.onNews = () => tabs.push({ type: "contest", news: projector.news() });
}
