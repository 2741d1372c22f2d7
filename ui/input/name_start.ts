import type { Bindings } from "./bindings.ts";
import { intentOfKey, isLetter, type Key, WORD_MS } from "./keyboard.ts";

/** Tells the start of a name from the keys that are pressed just after a game: a late turn or pause, or another go. */
export class NameStart {
  /** The letters that may yet turn out to begin a name. */
  #held = "";
  #heldAt = 0;

  /** Takes a key. `name` is all that has been typed of one, once that is certain. */
  take(
    event: Key & Pick<KeyboardEvent, "shiftKey" | "repeat" | "timeStamp">,
    bindings: Bindings,
  ): { name?: string; isForGame?: boolean } {
    if (event.key === "Shift") return { isForGame: true };
    const held = event.timeStamp - this.#heldAt < WORD_MS ? this.#held : "";
    const intent = intentOfKey(event, bindings);
    const typed = held + event.key;
    const isGameKey = intent?.type === "steer"
      ? intent.player < 2
      : intent !== undefined && intent.type !== "name";
    const isAnotherGo = ["restart", "race", "rewind"].includes(intent?.type ?? "");
    const isLoneGo = isAnotherGo && held === "" && !event.shiftKey;
    this.#held = "";
    if (!isLetter(event) || event.repeat || isLoneGo || /rr$|^mm$/i.test(typed)) {
      return { isForGame: true };
    }
    // Nobody mutes just after a late turn, and many names have an m there.
    const isWord = intent?.type === "mute" && held !== "";
    const isInDoubt = typed === "R" || isGameKey && typed === typed.toLowerCase();
    if (isWord || !isInDoubt) return { name: typed };
    this.#held = typed;
    this.#heldAt = event.timeStamp;
    return {};
  }
}
