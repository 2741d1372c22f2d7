import { all, listen } from "../input/intent.ts";
import { request } from "./api.ts";

/** A server that has been restarted learns of the tab within this time. */
const HELLO_MS = 15_000;

/** Tells the server that this tab is open, and when it closes. Returns what stops it. */
export function reportPresence(): () => void {
  const id = crypto.randomUUID();
  let isOpen = true;
  const report = (open: boolean): void => {
    isOpen = open;
    request("POST", "tabs", { id, open }).catch(() => {});
  };
  const timer = setInterval(() => isOpen && report(true), HELLO_MS);
  report(true);
  return all(
    () => clearInterval(timer),
    listen(globalThis, "pagehide", () => report(false)),
    listen<PageTransitionEvent>(globalThis, "pageshow", (event) => event.persisted && report(true)),
  );
}
