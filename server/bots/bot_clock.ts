// Times a bot so that neither a busy computer nor a suspended one counts against it.
import { queueClock } from "../system/queue_time.ts";
import { within } from "../system/waiting.ts";

/** A wait goes in slices. One that takes over twice as long was slept through. */
const SLICE_MS = 50;
const PROBE_MS = 120;
/** A pause in a tight loop that is longer than this was another program's turn. */
const GAP_MS = 1;
const MAX_SLOWDOWN = 16;

/** Waits for a promise for so long, counting the time for which this process was awake, less `queued`. */
async function awakeWait<T>(
  promise: Promise<T>,
  ms: number,
  queued: () => number = () => 0,
): Promise<{ value?: T; took: number }> {
  const settled = promise.then((value) => ({ value }));
  let awake = 0;
  let took = 0;
  while (took < ms) {
    const start = performance.now();
    const result = await within(Math.min(SLICE_MS, ms - took), settled);
    awake += Math.min(performance.now() - start, 2 * SLICE_MS);
    took = Math.max(awake - queued(), awake / MAX_SLOWDOWN);
    if (result) return { ...result, took };
  }
  return { took };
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

/** How an answer is waited for. */
interface Wait {
  /** The milliseconds within which it is in time. */
  readonly limit: number;
  /** Those after which it is given up. */
  readonly patience: number;
  /** The processes that work out the answer. */
  readonly pids: readonly number[];
  /** Runs an action while the bot stands still, so that it is no part of the load. */
  whileStill<T>(action: () => T): T;
}

/**
 * Asks, and waits for the answer. `took` is the time that it would have taken on an idle computer. Where the
 * system does not say how long a bot has waited for a core, the load is measured once it is late.
 */
export async function fairWait<T>(
  ask: () => Promise<T>,
  { limit, patience, pids, whileStill }: Wait,
): Promise<{ value?: T; took: number }> {
  const queued = queueClock(pids);
  const answer = ask();
  if (queued) return await awakeWait(answer, patience, queued);
  const first = await awakeWait(answer, limit);
  if ("value" in first) return first;
  const factor = whileStill(slowdown);
  const rest = await awakeWait(answer, patience * factor - limit);
  return { ...rest, took: (first.took + rest.took) / factor };
}
