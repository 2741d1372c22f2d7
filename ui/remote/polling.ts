import { type BotAnswer, NOT_RUNNING, type Push } from "../../server/api/protocol.ts";
import type { Pushes } from "./tab_socket.ts";

const LOOK_MS = 1000;

/** Stands in for a tab's socket where there is no server. Not every browser lets files tell each other of a write. */
export class Polling implements Pushes {
  listen(listener: (push: Push) => void, signal: AbortSignal): void {
    const timer = setInterval(() => document.hidden || listener({ type: "stored" }), LOOK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  start(): void {}

  ask(): Promise<BotAnswer> {
    return Promise.resolve({ fault: NOT_RUNNING, isDead: true });
  }
}
