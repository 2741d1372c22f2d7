import type { Api } from "./api.ts";

/** A server that has been restarted learns of the tab within this time. */
const HELLO_MS = 15_000;

/** Tells the server that this tab is open, and when it closes. */
export function reportPresence(api: Api, signal: AbortSignal): void {
  const id = crypto.randomUUID();
  let isOpen = true;
  const report = (open: boolean): void => {
    isOpen = open;
    api.call("POST /api/tabs", { body: { id, open } }).catch(() => {});
  };
  const timer = setInterval(() => isOpen && report(true), HELLO_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  addEventListener("pagehide", () => report(false), { signal });
  addEventListener("pageshow", (event) => event.persisted && report(true), { signal });
  report(true);
}
