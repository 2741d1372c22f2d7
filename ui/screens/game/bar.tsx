import type { VNode } from "preact";
import { Icon, IconButton } from "../../components/icon.tsx";
import { MuteButton } from "../../components/mute_button.tsx";
import { Standings } from "../../components/standings.tsx";
import { Stat } from "../../components/stat.tsx";
import { TitleButton } from "../../components/title_button.tsx";
import type { GameMode } from "../../modes/mode.ts";
import { isOnAutopilot } from "../../play/seated_match.ts";
import type { DialogName } from "../../state/address.ts";
import { mayBeRanked } from "../../state/game.ts";
import type { Needs } from "../../state/stores.ts";
import { parseTwistChoices } from "../../state/twist_choices.ts";
import { Tools } from "./tools.tsx";

/** The dialog that a click on each mode's title opens. */
const CHOOSERS: Readonly<Record<GameMode["name"], DialogName>> = {
  classic: "levels",
  trial: "levels",
  sprint: "sprint",
  campaign: "campaign",
  versus: "versus",
  daily: "daily",
  watch: "watch-levels",
};

/** The strip above the board. */
export function Bar(
  stores: Needs<
    "boot" | "current" | "navigation" | "settings" | "options" | "scores" | "bots" | "player"
  >,
): VNode | null {
  const { current, navigation, settings, scores } = stores;
  const { game } = current.state.value;
  const { mode, match, session } = game;
  const table = scores.own.value;
  const { muted } = settings.current.value;
  const best = mayBeRanked(game) && table !== null ? table?.rows[0] ?? null : undefined;
  const openChooser = (): void => {
    const { variant } = match.setup;
    const isSprint = mode.name === "sprint";
    if (!isSprint && (!variant || !["classic", "watch"].includes(mode.name))) {
      return navigation.open(CHOOSERS[mode.name]);
    }
    const target = isSprint ? match.level.quota ?? 0 : undefined;
    settings.changeTwists({
      ...parseTwistChoices({ ...variant, level: match.level.name }),
      target,
    });
    navigation.open("twists");
  };
  if (!navigation.showsGame.value) return null;
  return (
    <div class="bar">
      <img src={stores.boot.icon ?? "/assets/icon.svg"} alt="" />
      <TitleButton kind={mode.label(match)} name={match.level.name} onClick={openChooser} />
      <div class="tools">
        {mode.leavesTrace && match.setup.seats === 1 && !isOnAutopilot(game) &&
          (stores.player.isSettled || !!best) && (
          <button
            type="button"
            class="player"
            title="Change who is playing (N)"
            aria-haspopup="dialog"
            onClick={() => navigation.open("player")}
          >
            <Icon name="person" />
            <span class="unseen">Playing:</span>
            <bdi>{stores.player.name}</bdi>
          </button>
        )}
        <Tools {...stores} />
      </div>
      <div class="stats">
        {mode.figures(match, best).map((figure) => <Stat key={figure.label} {...figure} />)}
        {(match.setup.seats > 1 || match.setup.ruleSet) && <Standings match={match} />}
      </div>
      <div class="buttons">
        <IconButton
          icon={session.isLive ? "pause" : "play"}
          label={session.isLive ? "Pause" : "Play"}
          disabled={match.roundOver}
          onClick={() => session.isLive ? session.pause() : session.start()}
        />
        <MuteButton muted={muted} onClick={() => settings.toggleMuted()} />
        <IconButton icon="cup" label="High scores" onClick={() => navigation.open("scores")} />
        <IconButton icon="menu" label="Menu" onClick={() => navigation.open("menu")} />
      </div>
    </div>
  );
}
