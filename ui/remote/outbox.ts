import { Refusal, request } from "./api.ts";

/** A write that the server must get sooner or later. */
interface Letter {
  readonly method: string;
  readonly path: string;
  readonly data?: unknown;
}

const PREFIX = "snake-unsent-1:", RETRY_MS = 2000;

/**
 * Holds writes until the server has acknowledged them, in the browser's storage too, so that
 * neither a stopped server nor a closed tab loses one. A letter replaces one with the same key.
 */
export class Outbox {
  readonly #letters = new Map<string, Letter>();
  readonly #inFlight = new Set<string>();
  readonly #onLate: (key: string, answer: unknown) => void;

  /** `onLate` hears the answer, or the refusal, for each letter that had to be sent again. */
  constructor(onLate: (key: string, answer: unknown) => void) {
    this.#onLate = onLate;
  }

  /** Takes up the letters that earlier tabs left behind, and keeps retrying. Returns what stops it. */
  open(): () => void {
    withLocalStorage((storage) => {
      for (const key of Object.keys(storage).filter((key) => key.startsWith(PREFIX))) {
        this.#letters.set(key.slice(PREFIX.length), JSON.parse(storage[key]));
      }
    });
    const retry = (): void => {
      for (const key of this.#letters.keys()) if (!this.#inFlight.has(key)) this.#resend(key);
    };
    const timer = setInterval(retry, RETRY_MS);
    retry();
    return () => clearInterval(timer);
  }

  /** The letter that is waiting under a key. */
  waiting(key: string): Letter | undefined {
    return this.#letters.get(key);
  }

  /** Sends a letter and returns the answer. If that fails, it throws, but keeps trying. */
  send<T>(key: string, letter: Letter): Promise<T> {
    this.#keep(key, letter);
    return this.#deliver(key);
  }

  /** Sends a letter whose answer doesn't matter. It waits for the one before, unless it is urgent. */
  post(key: string, letter: Letter, isUrgent = false): void {
    this.#keep(key, letter);
    if (isUrgent || !this.#inFlight.has(key)) this.#resend(key);
  }

  #keep(key: string, letter: Letter): void {
    this.#letters.set(key, letter);
    withLocalStorage((storage) => storage.setItem(PREFIX + key, JSON.stringify(letter)));
  }

  #resend(key: string): void {
    this.#deliver(key).then(
      (answer) => this.#onLate(key, answer),
      (error) => isFinal(error) && this.#onLate(key, error),
    );
  }

  async #deliver<T>(key: string): Promise<T> {
    const letter = this.#letters.get(key)!;
    let isSettled = true;
    this.#inFlight.add(key);
    try {
      return await request<T>(letter.method, letter.path, letter.data);
    } catch (error) {
      isSettled = isFinal(error);
      throw error;
    } finally {
      this.#inFlight.delete(key);
      const newest = this.#letters.get(key);
      if (newest && newest !== letter) this.#resend(key);
      else if (isSettled) {
        this.#letters.delete(key);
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
    // It may be full or switched off; the letters in memory are still sent.
  }
}
