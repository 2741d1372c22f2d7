import type { Api } from "./api.ts";

/** A server that has been restarted learns of the tab within this time. */
const RETRY_MS = 3000;

/** Holds a socket open to the server, which so learns when the tab has gone, even in a crash. */
export function reportPresence(api: Api, signal: AbortSignal): void {
  const id = crypto.randomUUID();
  let socket: WebSocket | undefined;
  const sayVisibility = (): void => {
    if (socket?.readyState === WebSocket.OPEN) socket.send(document.visibilityState);
  };
  const connect = (): void => {
    if (socket && socket.readyState !== WebSocket.CLOSED) return;
    socket = new WebSocket(`ws://${location.host}/api/tabs/${id}`);
    socket.onopen = sayVisibility;
  };
  const timer = setInterval(connect, RETRY_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", sayVisibility, { signal });
  // This tells a hidden tab that is closed from one that its browser has only unloaded.
  addEventListener("pagehide", () => {
    api.call("POST /api/tabs", { body: { id, open: false } }).catch(() => {});
    socket?.close();
  }, { signal });
  connect();
}
