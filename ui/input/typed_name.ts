import type { Bindings } from "./bindings.ts";
import { intentOfKey, isLetter, type Key, WORD_MS } from "./keyboard.ts";

/** Once a letter has begun another game, the rest of its word follows within so many milliseconds. */
const QUICK_MS = 600;

/** For so many milliseconds after the name is asked for, a key may be a late turn. */
const LATE_MS = 1000;

const VOWEL = /[aeiou]/i;

type Press = Key & Pick<KeyboardEvent, "shiftKey" | "repeat" | "timeStamp">;

/** Tells a name that is typed outside its field from late turns and the keys for another go. */
export class TypedName {
  #word = "";
  #lastKeyAt = -Infinity;
  #isCertain = false;
  #beganLate = false;

  /** Whether the last key began a word. */
  get isJustBegun(): boolean {
    return this.#word.length === 1;
  }

  /**
   * Takes a key, and gives the word that it belongs to once that can only be a name. Until then the keys
   * are the game's. `askedFor` is the milliseconds for which the question has been showing, if it is.
   */
  take(press: Press, bindings: Bindings, askedFor: number | undefined): string | undefined {
    if (press.key === "Shift") return undefined;
    const gap = press.timeStamp - this.#lastKeyAt;
    const isCapitalAfterTurn = press.shiftKey && askedFor !== undefined && !this.#isCertain;
    const mostGap = askedFor === undefined ? QUICK_MS : WORD_MS;
    this.#lastKeyAt = press.timeStamp;
    if (gap > mostGap || isCapitalAfterTurn) this.#forget();

    if (!isLetter(press) || press.repeat) {
      const name = press.key === "Enter" && this.#isWholeName() ? this.#word : undefined;
      this.#forget();
      return name;
    }
    if (this.#word === "") {
      if (askedFor === undefined) return undefined;
      this.#beganLate = askedFor < LATE_MS;
    }
    this.#isCertain ||= !this.#mayBeForGame(press, bindings);
    this.#word += press.key;
    if (!this.#isCertain && /rr$/i.test(this.#word)) this.#forget();
    return this.#isCertain ? this.#word : undefined;
  }

  #mayBeForGame(press: Press, bindings: Bindings): boolean {
    const intent = intentOfKey(press, bindings);
    if (intent?.type === "restart") return true;
    if (!intent || press.shiftKey) return false;
    if (intent.type === "steer") return intent.player < 2;
    if (intent.type === "race" || intent.type === "rewind") return true;
    // N asks for what is being asked already, unless another game has begun.
    if (intent.type === "name" && !/^[rb]$/i.test(this.#word)) return false;
    return !VOWEL.test(this.#word);
  }

  /** Enter ends a name such as "dad". After R, B or U it starts the game that they have set up. */
  #isWholeName(): boolean {
    const isWord = this.#word.length >= 3 && VOWEL.test(this.#word) && !/[rbu]$/i.test(this.#word);
    return this.#isCertain || isWord && !this.#beganLate;
  }

  #forget(): void {
    this.#word = "";
    this.#isCertain = false;
  }
}
