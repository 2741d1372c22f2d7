const MAX_TABS = 1000;

/**
 * Knows which tabs are open, and calls back a while after the last has closed. A tab counts as
 * open until it says goodbye: a sleeping tab is silent, so silence can't mean that it has gone.
 */
export class Tabs {
  readonly #open = new Set<string>();
  readonly #graceMs: number;
  readonly #onIdle: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(graceMs: number, onIdle: () => void) {
    this.#graceMs = graceMs;
    this.#onIdle = onIdle;
  }

  /** Notes that a tab is open, or has closed. */
  report(id: string, isOpen: boolean): void {
    if (!isOpen) this.#open.delete(id);
    else if (this.#open.size < MAX_TABS) this.#open.add(id);
    this.cancel();
    if (this.#open.size === 0) this.#timer = setTimeout(this.#onIdle, this.#graceMs);
  }

  /** Stops any countdown. */
  cancel(): void {
    clearTimeout(this.#timer);
  }
}
