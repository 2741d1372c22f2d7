// Times a bot so that neither a busy computer nor a suspended one counts against it.
import { within } from "../system/waiting.ts";

/** A wait goes in slices. One that takes over twice as long was slept through. */
const SLICE_MS = 50;
const PROBE_MS = 120;
/** A pause in a tight loop that is longer than this was another program's turn. */
const GAP_MS = 1;
const MAX_SLOWDOWN = 16;

/** Waits for a promise for so long, counting only the time for which this process was awake. */
async function awakeWait<T>(promise: Promise<T>, ms: number): Promise<{ value?: T; took: number }> {
  const settled = promise.then((value) => ({ value }));
  let took = 0;
  while (took < ms) {
    const start = performance.now();
    const result = await within(Math.min(SLICE_MS, ms - took), settled);
    took += Math.min(performance.now() - start, 2 * SLICE_MS);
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
  /** Runs an action while the bot stands still, so that it is no part of the load. */
  whileStill<T>(action: () => T): T;
}

/** Waits for an answer. `took` is the time that it would have taken on an idle computer. */
export async function fairWait<T>(
  answer: Promise<T>,
  { limit, patience, whileStill }: Wait,
): Promise<{ value?: T; took: number }> {
  const first = await awakeWait(answer, limit);
  if ("value" in first) return first;
  const factor = whileStill(slowdown);
  const rest = await awakeWait(answer, patience * factor - limit);
  return { ...rest, took: (first.took + rest.took) / factor };
}
