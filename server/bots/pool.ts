import { Match } from "../../model/matches/match.ts";
import type { Setup } from "../../model/matches/modes/mode.ts";
import { formatReplay } from "../../model/replays/writer.ts";
import { Interrupted, onEndingSignal } from "../system/signals.ts";
import { within } from "../system/waiting.ts";
import type { Batch, Fixture, Outcome } from "./batch.ts";
import { ENDING_MS, type Timeouts } from "./bot.ts";
import type { BotSpec } from "./bot_spec.ts";
import { endProcesses } from "./end_processes.ts";
import { startWorker, type WorkerMessage } from "./worker.ts";

/** Ctrl+C ends the bots too. A forfeit counts once this time has passed with no signal. */
const SIGNAL_MS = 200;

/** Many games on one setup. */
export interface Schedule {
  readonly setup: Setup;
  readonly bots: readonly BotSpec[];
  /** The games, in groups that have the same bots. */
  readonly groups: readonly (readonly Fixture[])[];
  readonly timeouts: Timeouts;
  /** The most games at once. One for each core, unless given. */
  readonly jobs?: number;
  /** A game is broken off after so many steps. */
  readonly maxSteps?: number;
}

/** Hears how a schedule is going. */
export interface Spectator {
  /** So many games are done, counting parts of long ones. */
  progress(done: number): void;
  stderr(bot: number, text: string, game?: number): void;
  /** Takes each outcome, one at a time. If that fails, so does the schedule. */
  keep(outcome: Outcome, replay: string | undefined): Promise<void> | void;
}

/** Plays a schedule on all cores, and gives the outcomes in order. No process outlives it. */
export async function playAll(schedule: Schedule, spectator: Spectator): Promise<Outcome[]> {
  const cores = schedule.jobs ?? navigator.hardwareConcurrency;
  const tag = crypto.randomUUID();
  const batches = batchesOf(schedule, cores, tag);
  const workers = batches.slice(0, cores).map(startWorker);
  const outcomes: Outcome[] = [];
  const pids = new Set<number>();
  const shares = workers.map(() => 0);
  if (batches.length === 0) return outcomes;
  const { promise: ended, resolve, reject } = Promise.withResolvers<void>();
  const stopListening = onEndingSignal(() => reject(new Interrupted()));
  /** What each thread is playing: null while it waits, and undefined before it has started. */
  const playing: (Batch | null | undefined)[] = workers.map(() => undefined);
  let kept = Promise.resolve();
  let isOver = false;
  const urls = new Map(batches.map((batch) => [batch, urlsIn(batch)]));
  const handOut = (): void => {
    for (const thread of playing.keys()) {
      const taken = playing.flatMap((batch) => batch ? urls.get(batch)! : []);
      const next = playing[thread] === null
        ? batches.findIndex((batch) => !urls.get(batch)!.some((url) => taken.includes(url)))
        : -1;
      if (next >= 0) workers[thread].postMessage(playing[thread] = batches.splice(next, 1)[0]);
    }
    if (batches.length === 0 && !playing.some(Boolean)) kept.then(resolve);
  };
  const hear = (message: WorkerMessage, thread: number): void => {
    switch (message.type) {
      case "idle":
        playing[thread] = null;
        return isOver ? undefined : handOut();
      case "stderr":
        return spectator.stderr(message.bot, message.text, message.game);
      case "process":
        return void (message.isRunning ? pids.add(message.pid) : pids.delete(message.pid));
      case "progress":
        shares[thread] = message.share;
        break;
      case "outcome": {
        const { replay, ...outcome } = message.outcome;
        outcomes.push(outcome);
        shares[thread] = 0;
        const doubt = outcome.conduct.some((seat) => seat.hasForfeited) && within(SIGNAL_MS);
        kept = kept.then(() => doubt).then(() =>
          isOver ? undefined : spectator.keep(outcome, replay)
        ).catch(reject);
      }
    }
    spectator.progress(shares.reduce((sum, share) => sum + share, outcomes.length));
  };
  workers.forEach((worker, thread) => {
    worker.onmessage = ({ data }) => hear(data, thread);
    worker.onerror = (event) => (event.preventDefault(), reject(new Error(event.message)));
  });
  try {
    await ended;
    return outcomes.sort((a, b) => a.index - b.index);
  } finally {
    isOver = true;
    await Promise.all(
      workers.filter((_, thread) => urls.get(playing[thread]!)?.length).map(breakOff),
    );
    for (const worker of workers) worker.terminate();
    if (schedule.bots.some((bot) => "command" in bot)) endProcesses(pids, tag);
    await kept;
    stopListening();
  }
}

/** Lets a thread tell a Battlesnake server that its game has ended. */
function breakOff(worker: Worker): Promise<unknown> {
  worker.postMessage("stop");
  return within(
    ENDING_MS,
    new Promise((resolve) =>
      worker.addEventListener("message", ({ data }) => data.type === "idle" && resolve(true))
    ),
  );
}

/** A URL plays one game at a time, as under Battlesnake's own tools: a second would use up its time. */
function urlsIn({ bots, fixtures }: Batch): string[] {
  const urls = bots.map((bot) => "url" in bot ? bot.url.replace("//localhost", "//127.0.0.1") : "");
  return urls.some(Boolean)
    ? [...new Set(fixtures.flatMap(({ seats }) => seats))].map((bot) => urls[bot]).filter(Boolean)
    : [];
}

/**
 * Each batch starts its bots afresh, and its games are fixed beforehand. So even a bot that remembers
 * earlier games meets the same ones on every run.
 */
function batchesOf(
  { setup, bots, groups, timeouts, maxSteps }: Schedule,
  cores: number,
  tag: string,
): Batch[] {
  const template = formatReplay(new Match(setup).replay());
  // With no process to start, many small batches keep every core busy to the end. A URL's games
  // can't be shared out, and run faster on one thread that has warmed up.
  const wanted = bots.some((bot) => "command" in bot)
    ? cores
    : bots.some((bot) => "url" in bot)
    ? 1
    : 16 * cores;
  const parts = Math.ceil(wanted / groups.length);
  return groups.flatMap((group) => {
    const size = Math.ceil(group.length / parts);
    return Array.from({ length: Math.ceil(group.length / size) }, (_, part) => {
      return {
        template,
        bots,
        fixtures: group.slice(part * size, (part + 1) * size),
        timeouts,
        tag,
        maxSteps,
      };
    });
  });
}
