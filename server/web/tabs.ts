import type { Push } from "../api/protocol.ts";

const MAX_TABS = 1000;

/** A tab that has been hidden this long may be unloaded by its browser, to be loaded again later. */
const UNLOADABLE_MS = 60_000;

/** How long such a tab is waited for. */
const UNLOADED_MS = 24 * 60 * 60_000;

type Timer = ReturnType<typeof setTimeout>;

/**
 * Knows which tabs are open, and calls back a while after the last has closed. A sleeping tab is
 * silent, so silence can't mean that it has gone; but its socket stays open for as long as it lives.
 */
export class Tabs {
  /** For each open tab, the timer that will give it up, if it has lost its socket. */
  readonly #open = new Map<string, Timer | undefined>();
  readonly #sockets = new Map<string, WebSocket>();
  readonly #graceMs: number;
  readonly #onIdle: () => void;
  #timer: Timer | undefined;
  /** Whether the server is ending. */
  isClosed = false;

  constructor(graceMs: number, onIdle: () => void) {
    this.#graceMs = graceMs;
    this.#onIdle = onIdle;
  }

  /** Notes that a tab is open, or has closed. */
  report(id: string, isOpen: boolean): void {
    clearTimeout(this.#open.get(id));
    if (!isOpen) this.#open.delete(id);
    else if (this.#open.size < MAX_TABS) this.#open.set(id, undefined);
    this.cancel();
    if (this.#open.size === 0) this.#timer = setTimeout(this.#onIdle, this.#graceMs);
  }

  /** Counts a tab as open while its socket is. The tab sends "hidden" or "visible" as that changes. */
  follow(id: string, socket: WebSocket): void {
    let hiddenAt = Infinity;
    this.#sockets.set(id, socket);
    this.report(id, true);
    socket.onmessage = ({ data }) => {
      if (data === "hidden" || data === "visible") {
        hiddenAt = data === "hidden" ? Date.now() : Infinity;
      }
    };
    socket.onclose = () => {
      if (this.#sockets.get(id) !== socket) return;
      this.#sockets.delete(id);
      const mayBeUnloaded = this.#open.has(id) && Date.now() - hiddenAt > UNLOADABLE_MS;
      if (mayBeUnloaded) this.#open.set(id, setTimeout(() => this.report(id, false), UNLOADED_MS));
      else this.report(id, false);
    };
  }

  /** Whether any tab holds a socket. */
  get areListening(): boolean {
    return this.#sockets.size > 0;
  }

  /** Tells one tab something, or else all. */
  push(push: Push, id?: string): void {
    const text = JSON.stringify(push);
    for (const socket of id === undefined ? this.#sockets.values() : [this.#sockets.get(id)]) {
      if (socket?.readyState === WebSocket.OPEN) socket.send(text);
    }
  }

  /** Stops any countdown. */
  cancel(): void {
    clearTimeout(this.#timer);
  }

  /** Closes the sockets, which would hold up the end of the server. */
  close(): void {
    this.isClosed = true;
    for (const socket of this.#sockets.values()) socket.close();
  }
}
