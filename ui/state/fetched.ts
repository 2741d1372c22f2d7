import { batch, signal } from "@preact/signals";
import { messageOf } from "../../model/base/input_error.ts";

/** The page's copy of something that the server has. */
export class Fetched<T> {
  readonly #fetch: () => Promise<T>;
  readonly #value = signal<T | undefined>(undefined);
  readonly #problem = signal<string | undefined>(undefined);
  #requests = 0;
  #newest: Promise<void> | undefined;

  constructor(fetch: () => Promise<T>) {
    this.#fetch = fetch;
  }

  /** The last answer, if there has been one. Reading it subscribes, as with a signal. */
  get value(): T | undefined {
    return this.#value.value;
  }

  /** Why the last request failed, if it did. */
  get problem(): string | undefined {
    return this.#problem.value;
  }

  /** The last answer, without subscribing. */
  peek(): T | undefined {
    return this.#value.peek();
  }

  /** Calls a listener now and after each answer. Returns what stops that. */
  subscribe(listener: () => void): () => void {
    return this.#value.subscribe(listener);
  }

  /** Asks again, and resolves once the newest request has ended. An overtaken answer is dropped. */
  refresh(): Promise<void> {
    const request = ++this.#requests;
    const isNewest = (): boolean => request === this.#requests;
    return this.#newest = this.#fetch().then(
      (value) => isNewest() ? this.set(value) : this.#newest,
      (error) => isNewest() ? void (this.#problem.value = messageOf(error)) : this.#newest,
    );
  }

  /** Makes a change that is on its way to the server, so that it shows even while that is stopped. */
  anticipate(change: (value: T | undefined) => T): void {
    this.#value.value = change(this.#value.peek());
    // An answer that is on its way would undo it. The caller first posts its write.
    if (this.#newest) queueMicrotask(() => this.refresh());
  }

  /** Takes a value that the page knows to be newer than any answer on its way. */
  set(value: T): void {
    this.#requests++;
    this.#newest = undefined;
    batch(() => {
      this.#value.value = value;
      this.#problem.value = undefined;
    });
  }
}
