import { formatLevel } from "../../model/levels/text/writer.ts";
import type { AnswerOf } from "../../server/api/protocol.ts";
import type { KindName } from "../../server/stores/kinds.ts";
import { followOtherTabs, type ResumeStores } from "../commands/resume.ts";
import type { Needs } from "../state/stores.ts";

type SyncStores =
  & ResumeStores
  & Needs<
    | "boot"
    | "connection"
    | "settings"
    | "progress"
    | "scores"
    | "levels"
    | "achievements"
    | "player"
    | "puzzles"
  >;

/**
 * Keeps the page up with what other tabs and commands store. It asks when the server says that something
 * was, but not during a game. Returns what asks at once.
 */
export function followServer(stores: SyncStores, signal: AbortSignal): () => Promise<void> {
  const { connection, current, notices, settings, progress, scores, levels, unfinished } = stores;
  const seenNotices = new Set(stores.boot.notices);
  let seen: AnswerOf<"GET /api/changes">["revisions"] | undefined;
  let isAsking = false;
  let isBehind = false;

  const ask = async (): Promise<void> => {
    const answer = await connection.api.call("GET /api/changes").catch(() => undefined);
    const before = seen;
    seen = answer?.revisions;
    if (!answer || signal.aborted) return;
    connection.isTemporary.value = answer.isTemporary;
    for (const text of answer.notices) if (!seenNotices.has(text)) notices.show(text, { text });
    for (const text of answer.notices) seenNotices.add(text);
    const changed = (name: KindName): boolean => answer.revisions[name] !== before?.[name];
    await Promise.all([
      changed("settings") &&
      Promise.all([settings, progress.cleared, stores.player.stored].map((one) => one.refresh())),
      changed("scores") && Promise.all([scores.refresh(), stores.achievements.refresh()]),
      changed("levels") && levels.list.refresh(),
      changed("puzzles") && stores.puzzles.tries.refresh(),
      changed("games") && unfinished.list.refresh().then(() => followOtherTabs(stores)),
    ]);
  };
  const catchUp = async (): Promise<void> => {
    if (!isBehind || isAsking || current.game.peek().session.isLive) return;
    [isBehind, isAsking] = [false, true];
    await ask().finally(() => isAsking = false);
    await catchUp();
  };
  connection.socket.listen((push) => {
    isBehind ||= push?.type === "stored";
    catchUp();
  }, signal);
  current.listen(catchUp, signal);
  addEventListener("focus", ask, { signal });

  signal.addEventListener("abort", current.game.subscribe(() => scores.refresh()));
  signal.addEventListener("abort", levels.list.subscribe(() => restartOnLatestLevel(stores)));
  return ask;
}

/** A game that has not begun is set up again if its level has been saved anew, or deleted. */
function restartOnLatestLevel({ current, levels }: SyncStores): void {
  const game = current.main.peek();
  const { level } = game.match;
  const latest = levels.latest(level);
  const hasBegun = game.session.phase !== "ready" || game.match.steps > 0;
  if (!hasBegun && formatLevel(latest) !== formatLevel(level)) {
    current.replace(current.nextAfter(game));
  }
}
