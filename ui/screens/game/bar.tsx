import type { VNode } from "preact";
import { winsOf } from "../../../model/modes/versus.ts";
import { Icon, IconButton } from "../../components/icon.tsx";
import { Stat } from "../../components/stat.tsx";
import { Swatch } from "../../components/swatch.tsx";
import { seatName } from "../../modes/versus.ts";
import type { GameState } from "../../state/current_game.ts";
import { type GameMode, mayBeRanked } from "../../state/game.ts";
import type { DialogName } from "../../state/address.ts";
import type { Needs } from "../../state/stores.ts";
import { Tools } from "./tools.tsx";

/** The dialog that a click on each mode's title opens. */
const CHOOSERS: Readonly<Record<GameMode["name"], DialogName>> = {
  classic: "levels",
  trial: "levels",
  campaign: "campaign",
  versus: "versus",
  daily: "menu",
  watch: "watch-levels",
};

/** The strip above the board. */
export function Bar(
  stores: Needs<"current" | "navigation" | "settings" | "options" | "scores">,
): VNode | null {
  const { current, navigation, settings, scores } = stores;
  const state = current.state.value, { game } = state, { mode, match, session } = game;
  const table = scores.own.value.value, { muted } = settings.current.value;
  const best = mayBeRanked(game) && table !== null ? table?.rows[0]?.score ?? 0 : undefined;
  if (!navigation.showsGame.value) return null;
  return (
    <div class="bar">
      <img src="/assets/icon.svg" alt="" />
      <button
        type="button"
        class="title"
        aria-haspopup="dialog"
        onClick={() => navigation.open(CHOOSERS[mode.name])}
      >
        <span>
          <small>{mode.label(match)}</small>
          <span class="name">{match.level.name}</span>
        </span>
        <Icon name="down" />
      </button>
      <div class="tools">
        <Tools {...stores} />
      </div>
      <div class="stats">
        {mode.figures(match, best).map((figure) => <Stat key={figure.label} {...figure} />)}
        {match.setup.seats > 1 && <Standings state={state} />}
      </div>
      <div class="buttons">
        <IconButton
          icon={session.isLive ? "pause" : "play"}
          label={session.isLive ? "Pause" : "Play"}
          disabled={match.roundOver}
          onClick={() => session.isLive ? session.pause() : session.start()}
        />
        <IconButton
          icon={muted ? "muted" : "sound"}
          label={muted ? "Unmute" : "Mute"}
          onClick={() => settings.toggleMuted()}
        />
        <IconButton icon="cup" label="High scores" onClick={() => navigation.open("scores")} />
        <IconButton icon="menu" label="Menu" onClick={() => navigation.open("menu")} />
      </div>
    </div>
  );
}

function Standings({ state: { game: { players, match } } }: { state: GameState }): VNode {
  return (
    <ul class="standings">
      {players.map((_, seat) => {
        const name = seatName(players, seat);
        return (
          <li key={seat} title={name}>
            <small aria-hidden="true">{name.replace(/[a-z]+ /, "")}</small>
            <Swatch seat={seat} />
            <span class="unseen">{name}, rounds won:</span>
            <b>{winsOf(seat, match.rounds)}</b>
          </li>
        );
      })}
    </ul>
  );
}
