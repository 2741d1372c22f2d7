import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Replay } from "../../model/match.ts";
import { formatReplay } from "../../model/replay_writer.ts";
import { grouped } from "../../model/text.ts";
import { Board } from "../islands/board.tsx";
import { Choice } from "../islands/choice.tsx";
import { useIntents, useRedraw } from "../islands/hooks.ts";
import { IconButton } from "../islands/icon.tsx";
import { Stat } from "../islands/stat.tsx";
import { ReplayShow } from "../play/replay_show.ts";
import { playEvents } from "../play/sound.ts";
import type { Shell } from "../shell.ts";
import { download } from "./files.ts";
import { BACK, DOWNLOAD } from "./icons.ts";

const RATES = [[0.5, "½×"], [1, "1×"], [2, "2×"], [4, "4×"], [16, "16×"], [256, "256×"]] as const;

/** Shows a replay in place of the game, and calls `onLeave` on the way back. */
export function openReplay(shell: Shell, replay: Replay, onLeave?: () => void): void {
  const show = new ReplayShow(replay);
  const leave = (): void => {
    shell.showScreen(undefined);
    onLeave?.();
  };
  shell.showScreen(() => <ReplayViewer shell={shell} show={show} leave={leave} />);
}

function ReplayViewer(
  { shell, show, leave }: { shell: Shell; show: ReplayShow; leave(): void },
): VNode {
  const { match, replay } = show, redraw = useRedraw(), [rate, setRate] = useState(1);
  useLayoutEffect(() => show.setRate(rate), [rate]);
  useLayoutEffect(() =>
    show.subscribe((events) => {
      if (!shell.settings.muted) playEvents(events, show.game);
      redraw();
    }), []);
  useIntents(shell, () => false, (intent) => {
    if (intent.type === "back") leave();
    else if (intent.type === "pause" || intent.type === "confirm") show.toggle();
    else if (intent.type === "steer") show.nudge({ N: 10, E: 1, S: -10, W: -1 }[intent.direction]);
  });
  const { mode, levels: [{ name }], seed } = replay.setup;
  const fileName = `snake-${mode === "classic" ? name : mode}-${seed}.json`;
  return (
    <div class="screen">
      <div class="strip">
        <IconButton icon={BACK} label="Back to the game" onClick={leave} />
        <h2>Replay:</h2>
        <b class="name">{match.level.name}</b>
        <div class="stats">
          {replay.setup.seats === 1 && <Stat icon="star" label="Score" value={match.score} />}
        </div>
        <IconButton
          icon={DOWNLOAD}
          label="Download"
          onClick={() => download(fileName, formatReplay(replay))}
        />
      </div>
      <Board show={show} label="The replay's board" isWon={match.status === "won"} wantsFocus />
      <div class="strip transport">
        <IconButton
          icon={show.isRunning ? "pause" : "play"}
          label={show.isRunning ? "Pause" : "Play"}
          onClick={() => show.toggle()}
        />
        <input
          type="range"
          aria-label="Step"
          max={replay.steps}
          value={match.steps}
          onInput={(event) => show.seek(event.currentTarget.valueAsNumber)}
        />
        <span class="position">{grouped(match.steps)} / {grouped(replay.steps)}</span>
        <Choice label="Speed" options={RATES} value={rate} onChoose={setRate} />
      </div>
    </div>
  );
}
