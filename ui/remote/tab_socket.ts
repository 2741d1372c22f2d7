import {
  type BotAnswer,
  type BotQuestion,
  NOT_RUNNING,
  type Push,
} from "../../server/api/protocol.ts";
import type { Api } from "./api.ts";

/** A server that has been restarted learns of the tab within this time. */
const RETRY_MS = 3000;

/** How a page hears of changes, and reaches bots. */
export type Pushes = Pick<TabSocket, "listen" | "start" | "ask">;

/** The socket that a tab holds open. By it the server learns when the tab has gone, even in a crash. */
export class TabSocket {
  readonly #id = crypto.randomUUID();
  readonly #waiting = new Map<number, (answer: BotAnswer) => void>();
  readonly #listeners = new Set<(push: Push | undefined) => void>();
  #socket: WebSocket | undefined;
  #opened: Promise<unknown> = Promise.resolve();
  #asks = 0;

  /** Hears what the server says unasked, and undefined when it has gone. */
  listen(listener: (push: Push | undefined) => void, signal: AbortSignal): void {
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** Connects, and stays connected. */
  start(api: Api, signal: AbortSignal): void {
    const timer = setInterval(() => this.#connect(), RETRY_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    document.addEventListener("visibilitychange", () => this.#send(document.visibilityState), {
      signal,
    });
    // This tells a hidden tab that is closed from one that its browser has only unloaded.
    addEventListener("pagehide", () => {
      api.call("POST /api/tabs", { body: { id: this.#id, open: false } }).catch(() => {});
      this.#socket?.close();
    }, { signal });
    this.#connect();
  }

  /** Asks one of the server's bots. With no server, the answer is that the bot is dead. */
  async ask(question: BotQuestion): Promise<BotAnswer> {
    this.#connect();
    await this.#opened;
    const ask = ++this.#asks;
    if (!this.#send(JSON.stringify({ ask, ...question }))) {
      return { fault: NOT_RUNNING, isDead: true };
    }
    return await new Promise((resolve) => this.#waiting.set(ask, resolve));
  }

  #send(text: string): boolean {
    const isOpen = this.#socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.#socket!.send(text);
    return isOpen;
  }

  #connect(): void {
    if (this.#socket && this.#socket.readyState !== WebSocket.CLOSED) return;
    const socket = this.#socket = new WebSocket(`ws://${location.host}/api/tabs/${this.#id}`);
    this.#opened = new Promise((resolve) => {
      socket.onopen = () => resolve(this.#send(document.visibilityState));
      socket.onclose = () => {
        for (const ask of this.#waiting.keys()) {
          this.#hear({ type: "answer", ask, answer: { fault: NOT_RUNNING, isDead: true } });
        }
        this.#listeners.forEach((listener) => listener(undefined));
        resolve(false);
      };
    });
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
  }

  #hear(push: Push): void {
    if (push.type !== "answer") return this.#listeners.forEach((listener) => listener(push));
    this.#waiting.get(push.ask)?.(push.answer);
    this.#waiting.delete(push.ask);
  }
}
