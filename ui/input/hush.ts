import type { Bindings } from "./bindings.ts";
import { listen } from "./intent.ts";
import { intentOfKey, isShortcut } from "./keyboard.ts";

/** How long after a death no key counts, and the pause that shows that steering has stopped. */
export const HUSH_MS = 600;
const GAP_MS = 400;

/** Tells the keys that were meant for a snake that has just died from those meant for what follows. */
export class Hush {
  readonly #from: number;
  #until: number;
  #isOver = false;

  /** Starts at the moment of death. */
  constructor(now: number) {
    this.#from = now;
    this.#until = now + HUSH_MS;
  }

  /** Whether to drop a key press. `meaning` is what it would have meant to the game. */
  swallows(now: number, meaning: "steer" | "other" | undefined, isRepeat: boolean): boolean {
    if (this.#isOver) return false;
    const isStray = now < this.#from + HUSH_MS || isRepeat || !!meaning && now < this.#until;
    // Only steering prolongs it: someone who taps Enter impatiently must get through.
    if (isStray && meaning === "steer") this.#until = Math.max(this.#until, now + GAP_MS);
    this.#isOver = !isStray;
    return isStray;
  }
}

/** Drops stray keys from now on, before the game or a dialog sees them. Returns what stops it. */
export function hushKeyboard(bindings: Bindings): () => void {
  const hush = new Hush(performance.now());
  return listen<KeyboardEvent>(globalThis, "keydown", (event) => {
    if (isShortcut(event) || /^F\d|Shift/.test(event.key)) return;
    const type = intentOfKey(event, bindings)?.type;
    const meaning = type === "steer" ? type : type && "other";
    if (!hush.swallows(performance.now(), meaning, event.repeat)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, true);
}
