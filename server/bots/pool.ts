import { Match } from "../../model/matches/match.ts";
import type { Setup } from "../../model/matches/modes/mode.ts";
import { formatReplay } from "../../model/replays/writer.ts";
import { Interrupted, onEndingSignal } from "../system/signals.ts";
import { within } from "../system/waiting.ts";
import { Agenda } from "./agenda.ts";
import { type Batch, botsOf, type Doubt, type Fixture, type Outcome } from "./batch.ts";
import { ENDING_MS, type Timeouts } from "./bot.ts";
import type { BotSpec } from "./bot_spec.ts";
import { endProcesses } from "./end_processes.ts";
import { startWorker, type WorkerMessage } from "./worker.ts";

/** Ctrl+C ends the bots too. A forfeit counts once this time has passed with no signal. */
const SIGNAL_MS = 200;

/** A process plays so many games of a group, or more if the group would have over `MAX_PARTS`. */
const GAMES_A_PROCESS = 50;
const MAX_PARTS = 16;

/** Games that need no process are shared out in about so many batches. */
const SMALL_BATCHES = 64;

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
  /** A game was broken off, and will be played again with nothing else running. */
  doubt(doubt: Doubt): void;
  /** Takes each outcome, one at a time. If that fails, so does the schedule. */
  keep(outcome: Outcome, replay: string | undefined): Promise<void> | void;
}

/** Plays a schedule on all cores, and gives the outcomes in order. No process outlives it. */
export async function playAll(schedule: Schedule, spectator: Spectator): Promise<Outcome[]> {
  const cores = schedule.jobs ?? navigator.hardwareConcurrency;
  const tag = crypto.randomUUID();
  const batches = batchesOf(schedule, tag);
  const agenda = new Agenda(batches);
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
  const doubts: (Doubt | undefined)[] = [];
  const handOut = (): void => {
    for (const thread of playing.keys()) {
      if (playing[thread] !== null || playing.some((batch) => batch?.isAlone)) continue;
      const taken = playing.flatMap(urlsIn);
      const next = agenda.takeShared((batch) =>
        taken.length === 0 || !urlsIn(batch).some((url) => taken.includes(url))
      );
      if (next) workers[thread].postMessage(playing[thread] = next);
    }
    if (playing.some(Boolean)) return;
    const alone = agenda.takeAlone();
    if (!alone) return void kept.then(resolve);
    // What earlier bots have left running goes first.
    endProcesses([], tag);
    const thread = playing.indexOf(null);
    workers[thread].postMessage(playing[thread] = alone);
  };
  const hear = (message: WorkerMessage, thread: number): void => {
    switch (message.type) {
      case "doubt":
        doubts[thread] = message.doubt;
        return spectator.doubt(message.doubt);
      case "idle":
        if (playing[thread]) agenda.noteEnd(playing[thread], doubts[thread]);
        doubts[thread] = undefined;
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
        agenda.noteOutcome(outcome, playing[thread]!);
        shares[thread] = 0;
        const signalled = outcome.conduct.some((seat) => seat.hasForfeited) && within(SIGNAL_MS);
        kept = kept.then(() => signalled).then(() =>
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
      workers.filter((_, thread) => urlsIn(playing[thread]).length > 0).map(breakOff),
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
function urlsIn(batch: Batch | null | undefined): string[] {
  const specs = batch ? botsOf(batch).map((bot) => batch.bots[bot]) : [];
  return specs.flatMap((bot) => "url" in bot ? bot.url.replace("//localhost", "//127.0.0.1") : []);
}

/**
 * Each batch starts its bots afresh, and its games depend on its group alone. So a bot that remembers
 * earlier games has met the same ones on any computer, in any class, and after any interruption.
 */
function batchesOf({ setup, bots, groups, timeouts, maxSteps }: Schedule, tag: string): Batch[] {
  const template = formatReplay(new Match(setup).replay());
  return groups.flatMap((group) => {
    // Built-in players remember nothing and start at once, so small batches keep every core busy.
    const remembers = group.some(({ seats }) => seats.some((bot) => !("strength" in bots[bot])));
    const games = remembers ? group : group.filter(({ isKnown }) => !isKnown);
    const size = remembers
      ? Math.max(GAMES_A_PROCESS, Math.ceil(games.length / MAX_PARTS))
      : Math.ceil(games.length / Math.ceil(SMALL_BATCHES / groups.length)) || 1;
    return Array.from({ length: Math.ceil(games.length / size) }, (_, part) => {
      const fixtures = games.slice(part * size, (part + 1) * size);
      return { template, bots, fixtures, timeouts, tag, maxSteps };
    });
  });
}
