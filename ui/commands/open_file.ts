import { parseLink } from "../../model/base/link.ts";
import { remarksOn } from "../../model/levels/remarks.ts";
import { parseLevel } from "../../model/levels/text/reader.ts";
import { withName } from "../../model/levels/text/rewrite_level.ts";
import { parseWrittenLevel } from "../../model/levels/text/stored_level.ts";
import { MAX_REPLAY_BYTES, parseReplay } from "../../model/replays/reader.ts";
import { looksLikeReplay, readReplayFile } from "../../model/replays/replay_file.ts";
import { readFile } from "../input/file_text.ts";
import { classic } from "../modes/classic.ts";
import type { Needs } from "../state/stores.ts";

/** What opening a file needs. */
export type FileStores = Needs<
  "current" | "replay" | "puzzle" | "puzzles" | "levels" | "navigation" | "notices" | "tabMemory"
>;

/** Shows the replay that the command line named, but not again when the page is reloaded. */
export function openLaunchedReplay(
  stores: Needs<"boot" | "replay" | "notices" | "tabMemory">,
): void {
  const { boot: { launch: { replay: text }, replayId }, replay, notices, tabMemory } = stores;
  if (text === undefined || tabMemory.get("launched") === replayId) return;
  tabMemory.set("launched", replayId);
  notices.attempt(() => replay.watch(parseReplay(text, "replay")));
}

/** Opens the puzzle that the command line named, but not again when the page is reloaded. */
export async function openLaunchedPuzzle(
  { boot, puzzle, puzzles, tabMemory }: Needs<"boot" | "puzzle" | "puzzles" | "tabMemory">,
): Promise<void> {
  const text = boot.launch.level!;
  if (!boot.isPuzzle || tabMemory.get("launched-puzzle") === text) return;
  tabMemory.set("launched-puzzle", text);
  await puzzles.tries.refresh();
  puzzle.open(parseLevel(text, "level").level, { toBeat: boot.launch.moves });
}

/** Opens Versus on the rules that the command line named, but not again when the page is reloaded. */
export function openLaunchedRules(
  { boot, settings, navigation, tabMemory }: Needs<
    "boot" | "settings" | "navigation" | "tabMemory"
  >,
): void {
  const { launch: { ruleSet, replay }, level: { width, height } } = boot;
  if (!ruleSet || replay || tabMemory.get("rules") === ruleSet) return;
  tabMemory.set("rules", ruleSet);
  settings.changeVersus({ ruleSet, size: `${width}x${height}` });
  navigation.open("versus");
}

/** Opens a replay to watch, or a level to play or edit. What is wrong with it becomes a notice. */
export function openFile(stores: FileStores, file: File): void {
  stores.current.game.peek().session.pause();
  stores.notices.attempt(async () =>
    open(stores, await readFile(file, MAX_REPLAY_BYTES), file.name)
  );
}

/** Opens what a link carries, as a file would be. A built-in puzzle is known for what it is. */
export function openLink(stores: FileStores, link: string): Promise<void> {
  const { current, notices, puzzle, puzzles, navigation } = stores;
  current.game.peek().session.pause();
  return notices.attempt(async () => {
    const { text, moves } = await parseLink(link, MAX_REPLAY_BYTES);
    const level = looksLikeReplay(text, "link") ? undefined : parseLevel(text, "link").level;
    const isBuiltIn = level?.puzzle && puzzles.chapterOf(level);
    // The editor would take it up in place of its draft.
    if (navigation.screen.peek() === "editor") navigation.go("game");
    if (isBuiltIn) puzzle.open(level, { toBeat: moves });
    else open(stores, text, "link", moves);
  });
}

function open(stores: FileStores, written: string, name: string, toBeat?: number): void {
  const { current, levels, navigation, notices, tabMemory } = stores;
  if (looksLikeReplay(written, name)) {
    return stores.replay.watch(readReplayFile(written, name).replay);
  }
  const { level, warnings } = parseLevel(written, name);
  const remarks = [...warnings, ...remarksOn(level)];
  const text = withName(written, level);
  levels.openFile({ level, text });
  tabMemory.set("level", text);
  // The editor takes up a file that is opened while it shows, and makes its own remarks on the level.
  const isEditing = navigation.screen.peek() === "editor";
  const shown = isEditing ? warnings : remarks;
  if (!isEditing && level.puzzle) stores.puzzle.open(level, { toBeat });
  else if (!isEditing) {
    levels.choose(level);
    current.start(classic);
  }
  if (shown.length > 0) notices.show("level", { text: shown.join("\n") });
  else notices.dismiss("level");
}

/** After a reload, brings back the level file that this tab had opened. */
export function reopenLevelFile(
  { boot, levels, current, tabMemory }: FileStores & Needs<"boot">,
): void {
  const text = tabMemory.get<string>("level");
  const wasChosen = tabMemory.get("plays-level");
  if (text !== undefined && (wasChosen || !boot.isFileLevel)) {
    const level = parseWrittenLevel(text, "untitled");
    levels.openFile({ level, text });
    if (wasChosen) {
      levels.choose(level);
      current.replace(current.nextAfter(current.main.peek(), [level]));
    }
  }
  levels.chosen.subscribe((level) =>
    tabMemory.set(
      "plays-level",
      level === levels.file.peek()?.level && tabMemory.get("level") === levels.file.peek()?.text,
    )
  );
}
