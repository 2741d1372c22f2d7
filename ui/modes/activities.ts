import type { Match } from "../../model/match.ts";
import { editor } from "../editor/editor.tsx";
import type { IconName } from "../islands/icon.tsx";
import { openLevelPicker } from "../screens/level_picker.tsx";
import type { Shell } from "../shell.ts";
import { campaign } from "./campaign.tsx";
import { daily } from "./daily.tsx";
import type { Game } from "./game.tsx";
import { versus } from "./versus.tsx";
import { watch } from "./watch.tsx";

/** An entry of the menu. */
export interface Activity {
  readonly label: string;
  readonly blurb: string;
  readonly icon: IconName;
  /** Starts it, or asks what it needs to know first. */
  open(shell: Shell): void | Promise<void>;
  /** Makes the game for a stored, unfinished match. Without this, it looks like Classic. */
  revive?(match: Match, options: unknown): Game;
}

const classic: Activity = {
  label: "Classic",
  blurb: "Any level, one life",
  icon: "apple",
  open: openLevelPicker,
};

/** Everything on the menu. A mode's key is its name in `MODES`. */
export const ACTIVITIES: Readonly<Record<string, Activity>> = {
  classic,
  campaign,
  versus,
  daily,
  watch,
  editor,
};
