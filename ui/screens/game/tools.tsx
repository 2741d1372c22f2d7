import type { VNode } from "preact";
import { SPEED_NAMES } from "../../../model/rules.ts";
import { Choice } from "../../components/choice.tsx";
import { isOnAutopilot } from "../../state/game.ts";
import { OFFERED_SPEEDS, speedName } from "../../state/settings.ts";
import type { Needs } from "../../state/stores.ts";

const RATES = [[1, "1×"], [4, "4×"], [16, "16×"], [100, "100×"], [2000, "Max"]] as const;

/** The controls in the middle of the bar, which depend on the game. */
export function Tools(
  stores: Needs<"current" | "navigation" | "settings" | "options">,
): VNode | null {
  const { game } = stores.current.state.value, { mode, match } = game;
  if (isOnAutopilot(game)) return <AutopilotTools {...stores} />;
  if (mode.name === "trial") {
    return (
      <button type="button" onClick={() => stores.navigation.go("editor")}>
        Back to the editor <kbd>Esc</kbd>
      </button>
    );
  }
  const caption = match.assisted ? "You are steering. Not ranked." : mode.caption?.(match);
  if (caption) return <span class="caption">{caption}</span>;
  return mode.hasSpeedPicker ? <SpeedPicker {...stores} /> : null;
}

function AutopilotTools({ options: { watchRate, showsPlan } }: Needs<"options">): VNode {
  return (
    <>
      <Choice
        label="Speed"
        options={RATES}
        value={watchRate.value}
        onChoose={(rate) => watchRate.value = rate}
      />
      <button
        type="button"
        aria-pressed={showsPlan.value}
        onClick={() => showsPlan.value = !showsPlan.value}
      >
        Plan
      </button>
    </>
  );
}

/** Extra-slow shows only while it is on. */
function SpeedPicker({ current, settings }: Needs<"current" | "settings">): VNode {
  const { match: { setup: { speed } }, session } = current.state.value.game;
  return (
    <Choice
      label="Speed"
      options={(speed === "extra-slow" ? SPEED_NAMES : OFFERED_SPEEDS)
        .map((option) => [option, speedName(option)] as const)}
      value={speed}
      disabled={session.isUnderWay}
      onChoose={(speed) => {
        if (speed !== "extra-slow") settings.change({ speed });
        current.playAgain();
      }}
    />
  );
}
