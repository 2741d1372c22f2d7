import type { VNode } from "preact";
import { useRefreshed } from "../../components/hooks.ts";
import { LevelPicker } from "../../components/level_picker.tsx";
import type { GameMode } from "../../modes/mode.ts";
import type { Player } from "../../play/seated_match.ts";
import type { Needs } from "../../state/stores.ts";

interface LevelsDialogProps extends Needs<"levels" | "current" | "navigation" | "achievements"> {
  mode: GameMode;
  player: Player;
}

/** Picks the level for a game with one snake, and starts it. */
export function LevelsDialog(props: LevelsDialogProps): VNode {
  const { levels, current, navigation, achievements, mode, player } = props;
  useRefreshed(levels.list);
  useRefreshed(achievements.bests, levels.list.value);
  return (
    <LevelPicker
      {...levels.offered}
      current={levels.chosen.value}
      bestOn={achievements.bests.value}
      onPick={(level) => {
        levels.choose(level);
        current.start(mode, { players: [player] });
      }}
      onClose={() => navigation.closeDialog()}
    />
  );
}
