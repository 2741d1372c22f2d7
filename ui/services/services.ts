import { computed } from "@preact/signals";
import {
  openLaunchedPuzzle,
  openLaunchedReplay,
  openLaunchedRules,
  reopenLevelFile,
} from "../commands/open_file.ts";
import type { Stores } from "../state/stores.ts";
import { announceGames } from "./announcements.ts";
import { followHistory } from "./browser_history.ts";
import { followCalendar } from "./calendar.ts";
import { runClock } from "./clock.ts";
import { listenToControls } from "./controls.ts";
import { acceptDroppedFiles } from "./dropped_files.ts";
import { listenForFirstName } from "./first_name.ts";
import { startKeeping } from "./keeping.ts";
import { acceptLinks } from "./links.ts";
import { playSoundEffects } from "./sound_effects.ts";
import { followSpeed, rememberSetup } from "./waiting_game.ts";

/** The topics of the notices that are about the level on the board. */
const LEVEL_TOPICS = ["level", "error", "share", "bot"];

/** Starts all that goes on whatever is on the screen. */
export function startServices(stores: Stores, signal: AbortSignal): void {
  const { connection, settings, current, notices } = stores;
  const levelName = computed(() => current.state.value.game.match.level.name);
  levelName.subscribe(() => LEVEL_TOPICS.forEach((topic) => notices.dismiss(topic)));
  settings.current.subscribe(({ theme, colour, pattern }) => {
    for (const [name, value] of Object.entries({ theme, colour, pattern })) {
      const { dataset } = document.documentElement;
      if (dataset[name] !== String(value)) dataset[name] = String(value);
    }
  });
  settings.shareWithOtherTabs(signal);
  current.listen(({ session, match }, { type }) => {
    if (type !== "phase" || session.phase !== "playing") return;
    settings.noteTwists(match.setup.variant?.twists ?? []);
  }, signal);
  reopenLevelFile(stores);
  rememberSetup(stores, signal);
  followSpeed(stores, signal);
  stores.contest.follow(signal);
  connection.socket.start(connection.api, signal);
  runClock(stores, signal);
  listenToControls(stores, signal);
  listenForFirstName(stores, signal);
  announceGames(stores, signal);
  acceptLinks(stores, startKeeping(stores, signal), signal);
  followHistory(stores, signal);
  openLaunchedReplay(stores);
  openLaunchedRules(stores);
  openLaunchedPuzzle(stores);
  acceptDroppedFiles(stores, signal);
  followCalendar(stores, signal);
  playSoundEffects(stores, signal);
}
