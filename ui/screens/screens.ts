// Everything that the first screen does not need. It loads on demand as one script: a script for
// each screen would make the bundler cut the first screen's code into pieces that compress badly.
export { listenToGamepads } from "../input/gamepad.ts";

import { openEditor } from "../editor/editor.tsx";
import { openHighScores } from "./high_scores.tsx";
import { openLevelPicker } from "./level_picker.tsx";
import { openMenu } from "./menu.tsx";
import { openFile } from "./open_file.ts";
import { openReplay } from "./replay_viewer.tsx";
import { openUnfinished } from "./resume.ts";

/** What the first screen can open. */
export const SCREENS = {
  editor: openEditor,
  file: openFile,
  highScores: openHighScores,
  levelPicker: openLevelPicker,
  menu: openMenu,
  replay: openReplay,
  unfinished: openUnfinished,
} as const;
