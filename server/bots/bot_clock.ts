// Times a bot: by the clock on the wall, or so that neither a busy computer nor a suspended one counts against it.
import { QueueClock } from "../system/queue_time.ts";
import { Waiter, within } from "../system/waiting.ts";

/** A wait goes in slices. One that takes longer than even a busy computer makes it was slept through. */
const SLICE_MS = 50;
const MAX_SLICE_MS = 200;
const PROBE_MS = 120;
/** A pause in a tight loop that is longer than this was another program's turn. */
const GAP_MS = 1;
const MAX_SLOWDOWN = 16;
/** A process that has answered is asleep again within this time. */
const BACKGROUND_MS = 300;

/** An answer, unless it was given up, and the milliseconds that it counts as having taken. */
export interface Timed<T> {
  readonly value?: T;
  readonly took: number;
}

/** Waits for a promise for so long, counting the time for which this process was awake, less `queued`. */
async function awakeWait<T>(
  promise: Promise<T>,
  ms: number,
  queued: () => number = () => 0,
): Promise<Timed<T> & { awake: number }> {
  const settled = promise.then((value) => ({ value }));
  let awake = 0;
  let took = 0;
  let last = performance.now();
  while (took < ms) {
    const result = await within(Math.min(SLICE_MS, ms - took), settled);
    const now = performance.now();
    awake += Math.min(now - last, MAX_SLICE_MS);
    last = now;
    took = lessQueued(awake, queued());
    if (result) return { ...result, took, awake };
  }
  return { took, awake };
}

function lessQueued(awake: number, queued: number): number {
  return Math.max(awake - queued, awake / MAX_SLOWDOWN);
}

/** How many times longer work takes now than it would on an idle computer. */
function slowdown(): number {
  const start = performance.now();
  let last = start;
  let running = 0;
  while (last - start < PROBE_MS) {
    const now = performance.now();
    if (now - last < GAP_MS) running += now - last;
    last = now;
  }
  return Math.min(MAX_SLOWDOWN, (last - start) / running);
}

/** What a fair clock needs of the bot that it times. */
interface FairlyTimed {
  /** The processes that work out its answers. */
  readonly pids: readonly number[];
  /** Runs an action while it stands still, so that it is no part of the load. */
  whileStill?<T>(action: () => T): T;
  /** Those of its processes that are not asleep, if that is known. */
  awakePids?(): number[] | undefined;
}

/** Times one bot's answers. */
export class BotClock {
  readonly #bot: FairlyTimed | undefined;
  readonly #waiter = new Waiter();

  /** With a bot, an answer counts as taking the time that it would on an idle computer. */
  constructor(bot?: FairlyTimed) {
    this.#bot = bot;
  }

  /** Asks, and waits. An answer is in time within `limit` milliseconds, and is given up after `patience`. */
  async time<T>(ask: () => Promise<T>, limit: number, patience: number): Promise<Timed<T>> {
    if (!this.#bot) {
      const asked = performance.now();
      const value = await this.#waiter.within(patience, ask());
      return { value, took: performance.now() - asked };
    }
    const queue = new QueueClock(this.#bot.pids);
    if (!queue.isKnown) return await waitByLoad(ask(), limit, patience, this.#bot);
    const { value, took, awake } = await awakeWait(ask(), patience, () => queue.read());
    const isExcused = value !== undefined && awake > limit && took <= limit;
    return { value, took: isExcused ? lessQueued(awake, await queue.withoutBackground()) : took };
  }
}

/** Where the system does not say how long a bot has waited for a core, the load is measured while it thinks. */
async function waitByLoad<T>(
  answer: Promise<T>,
  limit: number,
  patience: number,
  { whileStill = (action) => action(), awakePids }: FairlyTimed,
): Promise<Timed<T>> {
  const early = await awakeWait(answer, limit / 2);
  if ("value" in early) return early;
  const working = awakePids?.();
  const middle = await awakeWait(answer, limit - early.took);
  const inTime = early.took + middle.took;
  if ("value" in middle) return { ...middle, took: inTime };
  const factor = working?.length === 0 ? 1 : whileStill(slowdown);
  const rest = await awakeWait(answer, patience * factor - inTime);
  const took = inTime + rest.took;
  const isExcused = rest.value !== undefined && took / factor <= limit;
  if (isExcused && working) {
    // What goes on working once the answer is there was not what that waited for.
    await within(BACKGROUND_MS);
    const still = awakePids!();
    if (working.every((pid) => still?.includes(pid))) return { value: rest.value, took };
  }
  return { value: rest.value, took: took / factor };
}
