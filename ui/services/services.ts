import { reportPresence } from "../remote/presence.ts";
import type { Stores } from "../state/stores.ts";
import { announceGames } from "./announcements.ts";
import { autosave } from "./autosave.ts";
import { runClock } from "./clock.ts";
import { listenToControls } from "./controls.ts";
import { acceptDroppedFiles } from "./open_file.ts";
import { submitScores } from "./ranking.ts";
import { resumeUnfinished } from "./resume.ts";
import { playSoundEffects } from "./sound_effects.ts";

/** Ends the page's URL while the editor is open, so that a reload leads back to it. */
const EDITOR_HASH = "#editor";

/** Starts all that goes on whatever is on the screen. */
export async function startServices(stores: Stores, signal: AbortSignal): Promise<void> {
  const { api, outbox, settings, navigation, notices } = stores;
  const wasEditing = location.hash === EDITOR_HASH;
  runClock(stores, signal);
  listenToControls(stores, signal);
  acceptDroppedFiles(stores, signal);
  announceGames(stores, signal);
  playSoundEffects(stores, signal);
  autosave(stores, signal);
  submitScores(stores, signal);
  reportPresence(api, signal);
  outbox.start(signal);
  settings.shareWithOtherTabs(signal);
  settings.current.subscribe(({ theme }) => document.documentElement.dataset.theme = theme);
  await notices.attempt(() => resumeUnfinished(stores));
  if (wasEditing) navigation.go("editor");
  navigation.screen.subscribe((screen) => {
    const hash = screen === "editor" ? EDITOR_HASH : "";
    history.replaceState(null, "", location.pathname + location.search + hash);
  });
}
