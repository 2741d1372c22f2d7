// The islands that are empty until the address calls for them. The server never renders these, and the
// client fetches them once the game can be played.
import type { VNode } from "preact";
import { classic } from "../modes/classic.ts";
import { watch } from "../modes/watch.ts";
import { CampaignDialog } from "../screens/campaign/campaign_dialog.tsx";
import { ContestScreen } from "../screens/contest/contest_screen.tsx";
import { DailyDialog } from "../screens/daily/daily_dialog.tsx";
import { EditorScreen } from "../screens/editor/editor.tsx";
import { EditorStore } from "../screens/editor/editor_store.ts";
import { OpenLevelDialog } from "../screens/editor/open_level_dialog.tsx";
import { FeedbackScreen } from "../screens/feedback/feedback_screen.tsx";
import { Menu } from "../screens/home/menu.tsx";
import { LevelsDialog } from "../screens/levels/levels_dialog.tsx";
import { PlayerDialog } from "../screens/player/player_dialog.tsx";
import { PuzzleScreen } from "../screens/puzzles/puzzle_screen.tsx";
import { PuzzlesDialog } from "../screens/puzzles/puzzles_dialog.tsx";
import { ReplayViewer } from "../screens/replay/replay_viewer.tsx";
import { HighScoresDialog } from "../screens/scores/high_scores.tsx";
import { SettingsDialog } from "../screens/settings/settings.tsx";
import { Stopped } from "../screens/stopped/stopped.tsx";
import { PlayDialog, SprintDialog, TwistsLevelsDialog } from "../screens/play/play_dialog.tsx";
import {
  VersusDialog,
  VersusLevelsDialog,
  VersusTwistsDialog,
} from "../screens/versus/versus_dialog.tsx";
import type { DialogName, Screen } from "../state/address.ts";
import type { Stores } from "../state/stores.ts";

/** The island for a screen other than the game, and the one for a dialog. */
export function otherIslands(stores: Stores): Record<"screen" | "dialog", VNode> {
  const { navigation } = stores;
  const editor = new EditorStore(stores);
  const screens: Readonly<Record<Screen, () => VNode | null>> = {
    game: () => null,
    trial: () => null,
    puzzle: () => <PuzzleScreen {...stores} />,
    replay: () => <ReplayViewer {...stores} />,
    editor: () => <EditorScreen {...stores} editor={editor} />,
    feedback: () => <FeedbackScreen {...stores} />,
    stopped: () => <Stopped />,
    contest: () => <ContestScreen {...stores} />,
  };
  const dialogs: Readonly<Record<DialogName, () => VNode>> = {
    menu: () => <Menu {...stores} />,
    settings: () => <SettingsDialog {...stores} />,
    player: () => <PlayerDialog {...stores} />,
    scores: () => <HighScoresDialog {...stores} />,
    levels: () => <LevelsDialog {...stores} mode={classic} player="person" />,
    "watch-levels": () => (
      <LevelsDialog {...stores} mode={watch} player={stores.options.watched.value} />
    ),
    twists: () => <PlayDialog {...stores} />,
    "twists-levels": () => <TwistsLevelsDialog {...stores} />,
    sprint: () => <SprintDialog {...stores} />,
    puzzles: () => <PuzzlesDialog {...stores} />,
    campaign: () => <CampaignDialog {...stores} />,
    daily: () => <DailyDialog {...stores} />,
    versus: () => <VersusDialog {...stores} />,
    "versus-levels": () => <VersusLevelsDialog {...stores} />,
    "versus-twists": () => <VersusTwistsDialog {...stores} />,
    "open-level": () => <OpenLevelDialog {...stores} editor={editor} />,
  };
  const ScreenAtAddress = (): VNode | null => screens[navigation.screen.value]();
  const DialogAtAddress = (): VNode | null =>
    navigation.dialog.value ? dialogs[navigation.dialog.value]() : null;
  return { screen: <ScreenAtAddress />, dialog: <DialogAtAddress /> };
}
