import type { VNode } from "preact";
import { Choice } from "../../components/choice.tsx";
import { isOnAutopilot } from "../../state/game.ts";
import { speedName, speedOptions } from "../../state/settings.ts";
import type { Needs } from "../../state/stores.ts";

const RATES = [[1, "1×"], [4, "4×"], [16, "16×"], [100, "100×"], [2000, "Max"]] as const;

/** The controls in the middle of the bar, which depend on the game. */
export function Tools(
  stores: Needs<"current" | "navigation" | "settings" | "options">,
): VNode | null {
  const { game } = stores.current.state.value, { mode, match } = game;
  const { speed } = match.setup;
  const slow = speed === "extra-slow" ? <span class="caption">{speedName(speed)}</span> : null;
  if (isOnAutopilot(game)) {
    return (
      <>
        <AutopilotTools {...stores} />
        {slow}
      </>
    );
  }
  if (mode.name === "trial") {
    return (
      <>
        <button type="button" onClick={() => stores.navigation.go("editor")}>
          Back to the editor <kbd>Esc</kbd>
        </button>
        {slow}
      </>
    );
  }
  const caption = match.assisted ? "You are steering. Not ranked." : mode.caption?.(match);
  if (caption) return <span class="caption">{caption}</span>;
  return mode.hasSpeedPicker ? <SpeedPicker {...stores} /> : slow;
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

function SpeedPicker({ current, settings }: Needs<"current" | "settings">): VNode {
  const { match: { setup: { speed } }, session } = current.state.value.game;
  return (
    <Choice
      label="Speed"
      options={speedOptions(speed)}
      value={speed}
      disabled={session.isUnderWay}
      onChoose={(speed) => {
        if (speed !== "extra-slow") settings.change({ speed });
        current.playAgain();
      }}
    />
  );
}
