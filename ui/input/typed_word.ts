import { MAX_NAME_LENGTH } from "../../model/base/text.ts";
import type { Bindings } from "./bindings.ts";
import { intentOfKey, isLetter, isShortcut, type Key, VOWEL, WORD_MS } from "./keyboard.ts";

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
    const { length } = this.#presses;
    return this.isBeyondGame ? length >= 2 : length >= 3 && VOWEL.test(this.text);
  }

  /** Takes a key. A word begins only while a name `isAsked` for. */
  take(press: Press, bindings: Bindings, isAsked: boolean): void {
    const { key, timeStamp } = press;
    if (key === "Shift" || press.repeat) return;
    const isFresh = timeStamp - this.#lastAt > WORD_MS;
    if (isFresh || this.#presses.length === MAX_NAME_LENGTH) this.end();
    this.#lastAt = timeStamp;
    const goesOn = this.#presses.length > 0;
    if (key === "Backspace") this.#presses.pop();
    else if (isLetter(press) && (isAsked || goesOn)) {
      this.#presses.push({ key, isForGame: isForGame(press, bindings) });
    } else if (/^.$/u.test(key) && !isShortcut(press) && goesOn) {
      this.#presses.push({ key, isForGame: true });
    } else this.end();
  }

  /** Whether a key follows the first part of a name, as the L of "nina Lee" does. */
  awaitsCapital({ timeStamp }: Press): boolean {
    return this.mayBeName && /\P{L}$/u.test(this.text) && timeStamp - this.#lastAt <= WORD_MS;
  }

  /** Forgets it. */
  end(): void {
    this.#presses = [];
  }
}

function isForGame(press: Press, bindings: Bindings): boolean {
  const intent = intentOfKey(press, bindings);
  return intent !== undefined && (intent.type !== "steer" || intent.player < 2);
}
