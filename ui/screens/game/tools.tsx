import type { VNode } from "preact";
import { capitalised, formatTime } from "../../../model/base/text.ts";
import type { Ghost } from "../../../model/replays/ghost.ts";
import { splitApples, splitsOf } from "../../../model/scores/sprint_times.ts";
import { stopRacing, withNewSpeed } from "../../commands/another_go.ts";
import { Choice } from "../../components/choice.tsx";
import { Icon, IconButton } from "../../components/icon.tsx";
import { describeLead } from "../../modes/race.ts";
import { describeGap } from "../../modes/sprint.ts";
import { isOnAutopilot, type Player } from "../../play/seated_match.ts";
import { speedOptions } from "../../state/settings.ts";
import type { Needs } from "../../state/stores.ts";

const RATES = [[1, "1×"], [4, "4×"], [16, "16×"], [100, "100×"], [2000, "Max"]] as const;

/** The controls in the middle of the bar, which depend on the game. */
export function Tools(
  stores: Needs<"current" | "navigation" | "settings" | "options" | "bots" | "scores">,
): VNode | null {
  const { game } = stores.current.state.value;
  const { mode, match, session, ghost } = game;
  const { speed } = match.setup;
  const slow = speed === "extra-slow" ? <span class="caption">{capitalised(speed)}</span> : null;
  if (isOnAutopilot(game)) {
    return (
      <>
        <AutopilotTools {...stores} /> {slow}
        {!slow && !match.roundOver && <span class="caption takeover">Steer to take over</span>}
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
  const unranked = mode.whyUnranked(game);
  const caption = unranked ?? mode.caption?.(match);
  if (mode.name === "sprint" && session.isUnderWay && !ghost && !unranked) {
    return <LatestSplit {...stores} />;
  }
  const canPickSpeed = mode.hasSpeedPicker && !ghost && !match.assisted &&
    !(caption && session.isUnderWay);
  return (
    <>
      {ghost && <RaceTools {...stores} ghost={ghost} />}
      {canPickSpeed ? <SpeedPicker {...stores} /> : !caption && slow}
      {caption && (!ghost || unranked) && <span class="caption">{caption}</span>}
    </>
  );
}

/** It changes only four times in a run, so that it does not draw the eye. */
function LatestSplit({ current, scores }: Needs<"current" | "scores">): VNode {
  const { match } = current.state.value.game;
  const splits = splitsOf(match);
  const last = splits.length - 1;
  const best = scores.own.value?.rows[0]?.splits?.[last];
  return (
    <span class="caption split">
      {last < 0 ? capitalised(match.setup.speed) : `At ${splitApples(match.level)[last]}: `}
      {last >= 0 && (
        <b>{best ? `${describeGap(splits[last], best)} s` : formatTime(splits[last])}</b>
      )}
    </span>
  );
}

function RaceTools({ current, ghost }: Needs<"current"> & { ghost: Ghost }): VNode {
  const { session } = current.state.value.game;
  return (
    <span class="race">
      <Icon name="ghost" />
      <b>{ghost.split ? describeLead(ghost.split) : "Racing a ghost"}</b>
      {!session.isUnderWay && (
        <IconButton
          icon="close"
          label="Stop racing"
          onClick={() => stopRacing({ current })}
        />
      )}
    </span>
  );
}

function AutopilotTools(
  { options: { watchRate, showsPlan, watched }, bots, current }: Needs<
    "options" | "bots" | "current"
  >,
): VNode {
  const { mode, players: [player], autopilot, match: { setup: { levels, variant, ruleSet } } } =
    current.game.value;
  const watch = (other: Player): void =>
    current.start(mode, { levels, variant, ruleSet, players: [watched.value = other] });
  return (
    <>
      {bots.offered.length > 0 && (
        <select
          aria-label="Who plays"
          value={player}
          onChange={({ currentTarget }) => watch(currentTarget.value as Player)}
        >
          {[["autopilot", "The autopilot"], ...bots.offered].map(([value, name]) => (
            <option key={value} value={value}>{name}</option>
          ))}
        </select>
      )}
      <Choice
        label="Speed"
        options={RATES}
        value={watchRate.value}
        onChoose={(rate) => watchRate.value = rate}
      />
      {autopilot && (
        <button
          type="button"
          aria-pressed={showsPlan.value}
          onClick={() => showsPlan.value = !showsPlan.value}
        >
          Plan
        </button>
      )}
    </>
  );
}

function SpeedPicker({ current, settings }: Needs<"current" | "settings">): VNode {
  const { match, session, ghost } = current.state.value.game;
  const isOfNextGame = session.phase === "over" && !ghost;
  const speed = isOfNextGame ? settings.speed.value : match.setup.speed;
  return (
    <Choice
      label="Speed"
      options={speedOptions(speed)}
      value={speed}
      disabled={session.isUnderWay}
      onChoose={(speed) => withNewSpeed({ current }, () => settings.chooseSpeed(speed))}
    />
  );
}
