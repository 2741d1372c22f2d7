import { type ReadonlySignal, signal } from "@preact/signals";

/** What the live region says to a screen reader. */
export class Announcer {
  readonly #text = signal("");
  readonly text: ReadonlySignal<string> = this.#text;

  /** Says something, even if it was the last thing said. */
  say(text: string): void {
    // A live region ignores text that it already holds.
    this.#text.value = text === this.#text.peek() ? `${text}\u00a0` : text;
  }
}
