import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { messageOf } from "../../model/input_error.ts";

/** The page's copy of something that the server has. */
export class Fetched<T> {
  readonly #fetch: () => Promise<T>;
  readonly #value = signal<T | undefined>(undefined);
  readonly #problem = signal<string | undefined>(undefined);
  #requests = 0;
  /** The last answer, if there has been one. */
  readonly value: ReadonlySignal<T | undefined> = this.#value;
  /** Why the last request failed, if it did. */
  readonly problem: ReadonlySignal<string | undefined> = this.#problem;

  constructor(fetch: () => Promise<T>) {
    this.#fetch = fetch;
  }

  /** Whether no request has ended yet. */
  get isLoading(): boolean {
    return this.#value.value === undefined && this.#problem.value === undefined;
  }

  /** Asks again. An answer that a later request has overtaken is dropped. */
  async refresh(): Promise<void> {
    const request = ++this.#requests;
    try {
      const value = await this.#fetch();
      if (request === this.#requests) this.set(value);
    } catch (error) {
      if (request === this.#requests) this.#problem.value = messageOf(error);
    }
  }

  /** Takes a value that the page knows to be newer than any answer on its way. */
  set(value: T): void {
    this.#requests++;
    batch(() => {
      this.#value.value = value;
      this.#problem.value = undefined;
    });
  }
}
