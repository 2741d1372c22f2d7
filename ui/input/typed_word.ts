import { MAX_NAME_LENGTH } from "../../model/base/text.ts";
import type { Bindings } from "./bindings.ts";
import { intentOfKey, isLetter, isShortcut, type Key, WORD_MS } from "./keyboard.ts";

type Press = Key & Pick<KeyboardEvent, "shiftKey" | "repeat" | "timeStamp">;

/** What is typed outside any field, from a moment when a name is asked for until the typing stops. */
export class TypedWord {
  #presses: { readonly key: string; readonly isForGame: boolean }[] = [];
  #lastAt = -Infinity;

  /** All of it. */
  get text(): string {
    return this.#presses.map(({ key }) => key).join("");
  }

  /** Whether it has a letter that the game has no use for. */
  get isBeyondGame(): boolean {
    return this.#presses.some(({ isForGame }) => !isForGame);
  }

  /** Whether it could be a name, although its letters may all be the game's keys, as in "dad". */
  get mayBeName(): boolean {
    return this.isBeyondGame || this.#presses.length >= 3 && /[aeiou]/i.test(this.text);
  }

  /** Takes a key. A word begins only while a name `isAsked` for. */
  take(press: Press, bindings: Bindings, isAsked: boolean): void {
    const { key, shiftKey, timeStamp } = press;
    if (key === "Shift" || press.repeat) return;
    // A capital begins a name, whatever late turn came before it.
    const isFresh = timeStamp - this.#lastAt > WORD_MS || isAsked && shiftKey;
    if (isFresh || this.#presses.length === MAX_NAME_LENGTH) this.end();
    this.#lastAt = timeStamp;
    const goesOn = this.#presses.length > 0;
    if (key === "Backspace") this.#presses.pop();
    else if (isLetter(press) && (isAsked || goesOn)) {
      this.#presses.push({ key, isForGame: isForGame(press, bindings, isAsked) });
    } else if (/^\S$/u.test(key) && !isShortcut(press) && goesOn) {
      this.#presses.push({ key, isForGame: true });
    } else this.end();
  }

  /** Forgets it. */
  end(): void {
    this.#presses = [];
  }
}

/** While the name is asked for, a letter with Shift is part of it, and N has nothing else to do. */
function isForGame(press: Press, bindings: Bindings, isAsked: boolean): boolean {
  const intent = intentOfKey(press, bindings);
  if (!intent || isAsked && (press.shiftKey || intent.type === "name")) return false;
  return intent.type !== "steer" || intent.player < 2;
}
