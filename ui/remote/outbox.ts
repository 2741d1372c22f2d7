import type { AnswerOf, Route } from "../protocol.ts";
import { type Api, type ApiRequest, Refusal } from "./api.ts";

const PREFIX = "snake-unsent-1:", RETRY_MS = 2000;

/** Hears how the writes to one route end, when nothing is waiting for them. */
export interface OutcomeListener<R extends Route> {
  answered(answer: AnswerOf<R>): void;
  refused(refusal: Refusal): void;
}

/**
 * Holds writes until the server has acknowledged them, in the browser's storage too, so that
 * neither a stopped server nor a closed tab loses one. A write replaces one with the same key.
 */
export class Outbox {
  readonly #api: Api;
  readonly #writes = new Map<string, ApiRequest>();
  readonly #inFlight = new Set<string>();
  readonly #listeners = new Map<string, OutcomeListener<Route>>();

  constructor(api: Api) {
    this.#api = api;
  }

  /** Takes up the writes that earlier tabs left behind, and keeps retrying. */
  start(signal: AbortSignal): void {
    withLocalStorage((storage) => {
      for (const key of Object.keys(storage).filter((key) => key.startsWith(PREFIX))) {
        const write = JSON.parse(storage[key]);
        // Release 1 stored no route.
        const route = `${write.method} /api/${write.path}`;
        this.#writes.set(key.slice(PREFIX.length), { route, ...write });
      }
    });
    const retry = (): void => {
      for (const key of this.#writes.keys()) if (!this.#inFlight.has(key)) this.#sendUnwatched(key);
    };
    const timer = setInterval(retry, RETRY_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    retry();
  }

  /** Sets the listener for a route. */
  listen<R extends Route>(route: R, listener: OutcomeListener<R>): void {
    this.#listeners.set(route, listener);
  }

  /** The write that is waiting under a key. */
  waiting(key: string): ApiRequest | undefined {
    return this.#writes.get(key);
  }

  /** Sends a write and returns the answer. If that fails, it throws, but keeps trying. */
  send<R extends Route>(key: string, write: ApiRequest<R>): Promise<AnswerOf<R>> {
    this.#keep(key, write);
    return this.#deliver(key, write);
  }

  /** Sends a write whose answer doesn't matter. It waits for the one before, unless it is urgent. */
  post(key: string, write: ApiRequest, isUrgent = false): void {
    this.#keep(key, write);
    if (isUrgent || !this.#inFlight.has(key)) this.#sendUnwatched(key);
  }

  #keep(key: string, write: ApiRequest): void {
    this.#writes.set(key, write);
    withLocalStorage((storage) => storage.setItem(PREFIX + key, JSON.stringify(write)));
  }

  #sendUnwatched(key: string): void {
    const write = this.#writes.get(key)!;
    this.#deliver(key, write).then(
      (answer) => this.#listeners.get(write.route)?.answered(answer),
      (error) => isFinal(error) && this.#listeners.get(write.route)?.refused(error),
    );
  }

  async #deliver<R extends Route>(key: string, write: ApiRequest<R>): Promise<AnswerOf<R>> {
    let isSettled = true;
    this.#inFlight.add(key);
    try {
      return await this.#api.send(write);
    } catch (error) {
      isSettled = isFinal(error);
      throw error;
    } finally {
      this.#inFlight.delete(key);
      const newest = this.#writes.get(key);
      if (newest && newest !== write) this.#sendUnwatched(key);
      else if (isSettled) {
        this.#writes.delete(key);
        withLocalStorage((storage) => storage.removeItem(PREFIX + key));
      }
    }
  }
}

/** Whether asking again would get the same answer. */
export function isFinal(error: unknown): error is Refusal {
  return error instanceof Refusal && error.status < 500;
}

function withLocalStorage(action: (storage: Storage) => void): void {
  try {
    action(localStorage);
  } catch {
    // It may be full or switched off; the writes in memory are still sent.
  }
}
