import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { worldOf } from "../../../levels/worlds.ts";
import { formatTime, grouped } from "../../../model/base/text.ts";
import { campaignStanding, matchWinner } from "../../../model/matches/standings.ts";
import { linkedOf } from "../../../model/replays/shared.ts";
import { formatReplay } from "../../../model/replays/writer.ts";
import { describeVariant } from "../../../model/rules/twists/variant.ts";
import { timeOf } from "../../../model/scores/sprint_times.ts";
import { race, takeOver } from "../../commands/another_go.ts";
import { copying, linkTo, savePage, type ShareStores } from "../../commands/share.ts";
import { BoardCanvas } from "../../components/board_canvas.tsx";
import { Choice } from "../../components/choice.tsx";
import { CopyButton } from "../../components/copy_button.tsx";
import { download } from "../../components/files.ts";
import { Icon, IconButton } from "../../components/icon.tsx";
import { replaySource } from "../../components/replay_source.ts";
import { Standings } from "../../components/standings.tsx";
import { Stat } from "../../components/stat.tsx";
import type { ReplayState } from "../../state/current_replay.ts";
import type { Needs } from "../../state/stores.ts";
import { BotNotes, FaultTicks } from "./bot_notes.tsx";

type ViewerStores = ShareStores & Needs<"replay" | "frames" | "current">;

const RATES = [[0.5, "½×"], [1, "1×"], [2, "2×"], [4, "4×"], [16, "16×"], [256, "256×"]] as const;

/** A replay, with the controls to wind it. */
export function ReplayViewer(stores: ViewerStores): VNode | null {
  const state = stores.replay.state.value;
  return state ? <Viewer {...stores} state={state} /> : null;
}

function Viewer(stores: ViewerStores & { state: ReplayState }): VNode {
  const { player } = stores.state;
  const { replay, isPlaying, session } = player;
  const { match } = session;
  const { mode, levels: [{ name }], seed, seats, variant, ruleSet } = replay.setup;
  const source = useMemo(() => replaySource(player, stores.replay.state), [player]);
  const run = mode === "campaign" ? campaignStanding(match) : undefined;
  const hasRivals = seats > 1 && mode !== "puzzle";
  const winner = hasRivals ? matchWinner(match) : undefined;
  const isPlayable = seats === 1 && mode !== "puzzle";
  const fileName = mode === "puzzle"
    ? `snake-${name}`
    : `snake-${mode === "classic" ? name : mode}-${seed}`;
  return (
    <div class="screen">
      <div class="strip heading">
        <IconButton
          icon="back"
          label="Back to the game"
          onClick={() => stores.navigation.leaveReplay()}
        />
        <h2>Replay:</h2>
        <b class="name">{match.level.name}</b>
        {(variant || ruleSet) && <small class="rules">{ruleSet ?? describeVariant(variant!)}
        </small>}
        <div class="stats">
          {run && <Stat icon="flag" label="Level" value={run.number} />}
          {run && <Stat icon="heart" label="Lives" value={run.lives} />}
          {(hasRivals || ruleSet) && <Standings match={match} />}
          {winner && <Stat icon="crown" label="Winner" value={winner} />}
          {mode === "sprint" && (
            <Stat
              icon="clock"
              label="Time"
              value={formatTime(timeOf(match) ?? match.milliseconds)}
            />
          )}
          {isPlayable && mode !== "sprint" && (
            <Stat
              icon="star"
              label="Score"
              value={match.score}
            />
          )}
        </div>
        <CopyButton icon="only" {...copying(stores, "Copy link", () => linkTo(linkedOf(replay)))} />
        <IconButton
          icon="page"
          label="Save as a page"
          onClick={() => savePage(stores, fileName, linkedOf(replay))}
        />
        <IconButton
          icon="download"
          label="Download"
          onClick={() => download(`${fileName}.json`, formatReplay(replay))}
        />
      </div>
      <div class="board">
        <BoardCanvas
          source={source}
          frames={stores.frames}
          label="The replay's board"
          world={worldOf(match.level)}
          wantsFocus
        />
      </div>
      <BotNotes player={player} step={match.steps} />
      <div class="strip transport">
        <IconButton
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? "Pause" : "Play"}
          onClick={() => player.toggle()}
        />
        <div class="slider">
          <input
            type="range"
            aria-label="Step"
            max={replay.steps}
            value={match.steps}
            onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
          />
          <FaultTicks replay={replay} />
        </div>
        <span class="position">{grouped(match.steps)} / {grouped(replay.steps)}</span>
        <Choice
          label="Speed"
          options={RATES}
          value={session.rate}
          onChoose={(rate) => stores.replay.setRate(rate)}
        />

        {isPlayable && (
          <div class="row">
            <button
              type="button"
              title="Play on from this step. Not ranked."
              onClick={() => takeOver(stores, replay, match.steps)}
            >
              Take over <kbd>U</kbd>
            </button>
            <button type="button" class="primary" onClick={() => race(stores, replay)}>
              <Icon name="ghost" /> Race <kbd>B</kbd>
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
