import { useLayoutEffect } from "preact/hooks";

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

/** Asks the server again for something when the component appears. */
export function useRefreshed(fetched: { refresh(): Promise<void> }): void {
  useLayoutEffect(() => void fetched.refresh(), [fetched]);
}
