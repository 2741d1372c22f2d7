import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatTime, grouped } from "../../../model/base/text.ts";
import { splitApples, splitsOf, timeOf } from "../../../model/scores/sprint_times.ts";
import { race } from "../../commands/another_go.ts";
import { useAbortableEffect } from "../../components/hooks.ts";
import { IconButton } from "../../components/icon.tsx";
import { describeGap } from "../../modes/sprint.ts";
import { type AutopilotRun, autopilotRun } from "../../play/worker_pilot.ts";
import type { Needs } from "../../state/stores.ts";

/** What a Sprint adds to its result: its splits against the best other run, the tries, and the autopilot's time. */
export function SprintResult(stores: Needs<"current" | "scores" | "replay">): VNode {
  const { scores, current } = stores;
  const { match, playingId } = current.game.value;
  const own = [playingId, ...scores.latestEnd.value?.places.map(({ id }) => id) ?? []];
  const best = scores.own.value?.rows.find(({ id }) => !own.includes(id));
  const time = timeOf(match);
  const times = [...splitsOf(match), ...time ? [time] : []];
  const theirs = best && [...best.splits!, best.time!];
  const headings = [...splitApples(match.level), match.level.quota ?? "Full"];
  const tries = scores.ownTries.value;
  return (
    <>
      {times.length > 0 && (
        <table class="splits" aria-label="Splits">
          <thead>
            <tr>{headings.map((apples) => <th key={apples}>{apples}</th>)}</tr>
          </thead>
          <tbody>
            <tr>
              {times.map((ms, index) => (
                <td key={index}>
                  {formatTime(ms)}
                  {theirs && (
                    <b class={ms < theirs[index] ? "ahead" : undefined}>
                      {describeGap(ms, theirs[index])}
                    </b>
                  )}
                </td>
              ))}
            </tr>
          </tbody>
        </table>
      )}
      <div class="row autopilot-time">
        {!!tries && <small>{grouped(tries)} {tries === 1 ? "try" : "tries"} ·</small>}
        <AutopilotTime {...stores} />
      </div>
    </>
  );
}

function AutopilotTime(stores: Needs<"current" | "replay">): VNode {
  const { match } = stores.current.game.value;
  const [run, setRun] = useState<AutopilotRun | null>();
  useAbortableEffect(
    (signal) => void autopilotRun(match, signal).then(setRun, () => setRun(null)),
    [match],
  );
  return (
    <>
      <small>
        The autopilot: <b>{describeRun(run)}</b>
      </small>
      <IconButton
        icon="play"
        label="Watch the autopilot"
        disabled={!run}
        onClick={() => stores.replay.watch(run!.replay)}
      />
      <IconButton
        icon="ghost"
        label="Race the autopilot"
        disabled={!run}
        onClick={() => race(stores, run!.replay)}
      />
    </>
  );
}

function describeRun(run: AutopilotRun | null | undefined): string {
  if (run === undefined) return "…";
  if (run === null) return "can't start";
  return run.time ? formatTime(run.time) : "did not finish";
}
