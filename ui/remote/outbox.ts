import { messageOf } from "../../model/base/input_error.ts";
import type { AnswerOf, Route } from "../../server/api/protocol.ts";
import { type Api, type ApiRequest, Refusal } from "./api.ts";
import type { BrowserStorage } from "./browser_storage.ts";

const RETRY_MS = 2000;

/** Hears the answers to one route's writes, each with the key that it was posted under. */
interface AnswerListener<R extends Route> {
  answered(answer: AnswerOf<R>, key: string): void;
}

/**
 * Holds writes until the server has acknowledged them, in the browser's storage too, so that
 * neither a stopped server nor a closed tab loses one. A write replaces one with the same key.
 * Any may arrive twice or late, which the server's rules for merging allow for.
 */
export class Outbox {
  readonly #api: Api;
  readonly #storage: BrowserStorage;
  readonly #onRefused: (refusal: Refusal) => void;
  #obstacle = "";
  readonly #writes = new Map<string, ApiRequest>();
  readonly #sending = new Map<string, Promise<void>>();
  readonly #listeners = new Map<string, AnswerListener<Route>>();

  /** `onRefused` hears of each write that the server will never take. */
  constructor(api: Api, storage: BrowserStorage, onRefused: (refusal: Refusal) => void) {
    this.#api = api;
    this.#storage = storage;
    this.#onRefused = onRefused;
  }

  /** Takes up the writes that earlier tabs left behind. */
  takeUpUnsent(): void {
    for (const key of this.#storage.keys()) {
      const write = this.#storage.get<ApiRequest>(key);
      // A write may have been stored without its route.
      if (write) {
        this.#writes.set(key, { ...{ route: `${write.method} /api/${write.path}` }, ...write });
      }
    }
  }

  /** Sends what is waiting, and keeps retrying. */
  start(signal: AbortSignal): void {
    const timer = setInterval(() => this.flush(), RETRY_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    this.flush();
  }

  /** Sets the listener for a route. */
  listen<R extends Route>(route: R, listener: AnswerListener<R>): void {
    this.#listeners.set(route, listener);
  }

  /** Why the last write that is still waiting could not be made. */
  get obstacle(): string {
    return this.#obstacle;
  }

  /** Whether any write whose key starts so is still unacknowledged. */
  isWaiting(keyStart: string): boolean {
    return [...this.#writes.keys()].some((key) => key.startsWith(keyStart));
  }

  /** Whether a write that is waiting would outlast the tab. */
  isKept(key: string): boolean {
    return this.#storage.get(key) !== undefined;
  }

  /**
   * Sends a write after the one before it, and resolves when it has been tried. An urgent one also
   * goes at once, since the tab may be closing.
   */
  post(key: string, write: ApiRequest, isUrgent = false): Promise<void> {
    this.#writes.set(key, write);
    this.#storage.set(key, write);
    if (isUrgent && this.#sending.has(key)) this.#api.send(write).catch(() => {});
    return this.#send(key);
  }

  /** Tries every write that is waiting. */
  async flush(): Promise<void> {
    await Promise.all([...this.#writes.keys()].map((key) => this.#send(key)));
  }

  #send(key: string): Promise<void> {
    if (!this.#sending.has(key)) this.#sending.set(key, this.#sendNewest(key));
    return this.#sending.get(key)!;
  }

  async #sendNewest(key: string): Promise<void> {
    for (let write; (write = this.#writes.get(key)) && await this.#deliver(key, write););
    this.#sending.delete(key);
  }

  /** Says whether the server has given its last word on a write. */
  async #deliver(key: string, write: ApiRequest): Promise<boolean> {
    let report: () => void;
    try {
      const answer = await this.#api.send(write);
      report = () => this.#listeners.get(write.route)?.answered(answer, key);
    } catch (error) {
      if (!(error instanceof Refusal) || error.status >= 500) {
        this.#obstacle = messageOf(error);
        return false;
      }
      // What is no longer there, such as a score that has left its table, has nothing to lose.
      report = () => error.status === 404 || this.#onRefused(error);
    }
    if (this.#writes.get(key) === write) this.#writes.delete(key);
    // Another tab may have stored a newer write under the same key.
    const stored = this.#storage.get<ApiRequest>(key);
    if (JSON.stringify(stored?.data) === JSON.stringify(write.data)) {
      this.#storage.set(key, undefined);
    }
    report();
    return true;
  }
}
