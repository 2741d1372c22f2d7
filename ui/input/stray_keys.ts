import type { Bindings } from "./bindings.ts";
import { intentOfKey, isDialogOpen, isShortcut } from "./keyboard.ts";

/** How long after a death no key counts. */
export const DEAF_MS = 600;

/** A pause of this length shows that the player has stopped steering. */
const GAP_MS = 400;

/** Tells the keys that were meant for a snake that has just died from those meant for what follows. */
export class StrayKeyFilter {
  readonly #from: number;
  #until: number;
  #isOver = false;

  /** Starts at the moment of death. */
  constructor(now: number) {
    this.#from = now;
    this.#until = now + DEAF_MS;
  }

  /** Whether to drop a key press. `meaning` is what it would have meant to the game. */
  drops(now: number, meaning: "steer" | "other" | undefined, isRepeat: boolean): boolean {
    if (this.#isOver) return false;
    const isStray = now < this.#from + DEAF_MS || isRepeat || !!meaning && now < this.#until;
    // Only steering prolongs it: someone who taps Enter impatiently must get through.
    if (isStray && meaning === "steer") this.#until = Math.max(this.#until, now + GAP_MS);
    this.#isOver = !isStray;
    return isStray;
  }
}

/** Drops stray keys from now on, before the game or a dialog sees them. */
export function dropStrayKeys(bindings: Bindings, signal: AbortSignal): void {
  const filter = new StrayKeyFilter(performance.now());
  addEventListener("keydown", (event) => {
    if (isShortcut(event) || /^F\d|Shift/.test(event.key)) return;
    const type = intentOfKey(event, bindings)?.type;
    const isLettered = type === "restart" || type === "rewind" || type === "race";
    // These were not meant for the snake. With no window open, they can't be typed into one.
    if (isLettered && !isDialogOpen() && !event.repeat) return;
    const meaning = type === "steer" ? type : type && !isLettered ? "other" : undefined;
    if (!filter.drops(performance.now(), meaning, event.repeat)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, { capture: true, signal });
}
