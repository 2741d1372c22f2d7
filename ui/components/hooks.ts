import { useLayoutEffect, useState } from "preact/hooks";

/** A layout effect whose signal aborts when it is to be cleaned up. */
export function useAbortableEffect(
  start: (signal: AbortSignal) => void,
  inputs: readonly unknown[],
): void {
  useLayoutEffect(() => {
    const controller = new AbortController();
    start(controller.signal);
    return () => controller.abort();
  }, inputs);
}

/**
 * Asks the server again for something when the component appears, and when `input` changes. Says
 * whether the first of those requests has ended.
 */
export function useRefreshed(fetched: { refresh(): Promise<void> }, input?: unknown): boolean {
  const [hasEnded, setEnded] = useState(false);
  useLayoutEffect(() => void fetched.refresh().then(() => setEnded(true)), [fetched, input]);
  return hasEnded;
}
