import { type ReadonlySignal, signal } from "@preact/signals";
import { messageOf } from "../../model/base/input_error.ts";
import type { Navigation } from "./navigation.ts";

/** A message that stays until it is dismissed, with at most one thing to do about it. */
interface Notice {
  readonly text: string;
  readonly action?: readonly [label: string, act: () => void];
}

/** The notices on the page, one for each topic. */
export class Notices {
  readonly #navigation: Navigation;
  readonly #byTopic = signal<ReadonlyMap<string, Notice>>(new Map());
  readonly byTopic: ReadonlySignal<ReadonlyMap<string, Notice>> = this.#byTopic;

  constructor(navigation: Navigation) {
    this.#navigation = navigation;
  }

  /** Shows a notice in place of any other on its topic. */
  show(topic: string, notice: Notice): void {
    this.#byTopic.value = new Map(this.#byTopic.peek()).set(topic, notice);
  }

  /** Takes away the notice on a topic, if there is one. */
  dismiss(topic: string): void {
    const rest = new Map(this.#byTopic.peek());
    if (rest.delete(topic)) this.#byTopic.value = rest;
  }

  /** Does something that may fail. A failure becomes a notice, and closes the dialog that would hide it. */
  async attempt(action: () => unknown): Promise<void> {
    this.dismiss("error");
    try {
      await action();
    } catch (error) {
      this.#navigation.closeDialog();
      // Some causes are written to follow other words.
      this.show("error", { text: messageOf(error).replace(/^this /, "This ") });
    }
  }
}
