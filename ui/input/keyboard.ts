import type { Direction } from "../../model/base/geometry.ts";
import { actionOf, type Bindings, DEFAULT_BINDINGS } from "./bindings.ts";
import type { Intent, IntentHandler } from "./intent.ts";

/** The part of a key event that decides its meaning. */
export type Key = Pick<KeyboardEvent, "code" | "key" | "ctrlKey" | "metaKey" | "altKey">;

/** The keys that go by their letter, or in another script by their place, unless they are bound. */
const LETTERS = [["r", "restart"], ["b", "race"], ["u", "rewind"], ["n", "name"]] as const;

/** Letters that follow each other within so many milliseconds are one word. */
export const WORD_MS = 1500;

/** What makes a run of letters look like a word. */
export const VOWEL = /[aeiou]/i;

/** After a vowel that is one of the game's keys, so short a gap is still typing. */
const NEXT_LETTER_MS = 400;

/** Whether a key press types a letter. */
export function isLetter(event: Key): boolean {
  return /^\p{L}$/u.test(event.key) && !isShortcut(event);
}

/** Whether a key press belongs to the browser or the system. */
export function isShortcut(event: Key): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** What a key means if it is one of those that can't be changed. */
export function fixedMeaningOf({ key, code }: Key): typeof LETTERS[number][1] | "slow" | undefined {
  const letter = key.toLowerCase();
  if (letter === "0" || code === "Digit0") return "slow";
  return LETTERS.find(([initial]) =>
    letter === initial || !/^[a-z]$/.test(letter) && code === `Key${initial.toUpperCase()}`
  )?.[1];
}

/** What a key means to the game. Browser shortcuts mean nothing. */
export function intentOfKey(event: Key, bindings: Bindings): Intent | undefined {
  if (isShortcut(event)) return undefined;
  const action = actionOf(bindings, event.code);
  if (action === "pause" || action === "mute") return { type: action };
  if (action) {
    const direction = action[1] as Direction;
    return { type: "steer", direction, player: Number(action[0]) - 1, device: "keys" };
  }
  // P and M are initials, so on other layouts the keys with those letters work too.
  const letter = event.key.toLowerCase();
  if (letter === "p" && bindings.pause === DEFAULT_BINDINGS.pause) return { type: "pause" };
  if (letter === "m" && bindings.mute === DEFAULT_BINDINGS.mute) return { type: "mute" };
  const type = fixedMeaningOf(event);
  if (type) return { type };
  if (letter === " ") return { type: "pause" };
  if (letter === "enter") return { type: "confirm" };
  return letter === "escape" ? { type: "back" } : undefined;
}

const PUZZLE_KEYS: Readonly<Record<string, Intent>> = {
  u: { type: "undo" },
  z: { type: "undo" },
  backspace: { type: "undo" },
  y: { type: "redo" },
  r: { type: "reset" },
  h: { type: "hint" },
  x: { type: "switch" },
  " ": { type: "look" },
};

/** What a key means in a puzzle. The keys of the third and fourth players are free there. */
export function intentInPuzzle(
  event: Key & { shiftKey: boolean },
  bindings: Bindings,
): Intent | undefined {
  const { key, code, shiftKey, altKey } = event;
  const intent = intentOfKey(event, bindings);
  if (intent?.type === "mute") return intent;
  if (intent?.type === "steer" && intent.player < 2) {
    return shiftKey ? { type: "look", direction: intent.direction } : intent;
  }
  const digit = !isShortcut(event) && /^(?:Digit|Numpad)([1-9])$/.exec(code);
  if (digit) return { type: "switch", seat: Number(digit[1]) - 1 };
  // In another script, a letter goes by its place.
  const letter = (/^[ -~]+$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
  if (altKey || isShortcut(event) && letter !== "z" && letter !== "y") return undefined;
  return letter === "z" && shiftKey ? { type: "redo" } : PUZZLE_KEYS[letter] ?? intent;
}

/** Whether a dialog has the player's attention. */
export function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

/** Passes on game keys, except where a dialog or the focused control has its own use for them. */
export function listenToKeyboard(
  meaningOf: (event: KeyboardEvent) => Intent | undefined,
  handle: IntentHandler,
  signal: AbortSignal,
): void {
  let wordEndsAt = -Infinity;
  addEventListener("keydown", (event) => {
    // A slider or a list that was last clicked must not take the arrows. Space opens a list.
    const owners = /^(Enter| )$/.test(event.key)
      ? "button,a,input:not([type=range]),select,textarea"
      : "input:not([type=range],[type=checkbox]),textarea,option";
    const target = event.target instanceof Element ? event.target : document.body;
    const intent = meaningOf(event);
    if (isDialogOpen() || target.matches(owners)) return;
    const isInWord = event.timeStamp < wordEndsAt;
    if (!isLetter(event)) wordEndsAt = -Infinity;
    else if (!intent) wordEndsAt = event.timeStamp + WORD_MS;
    else if (VOWEL.test(event.key)) {
      wordEndsAt = Math.max(wordEndsAt, event.timeStamp + NEXT_LETTER_MS);
    }
    // An N in the middle of a word would ask for a name, and take the rest of the word as that.
    if (!intent || intent.type === "name" && isInWord) return;
    event.preventDefault();
    const isWinding = intent.type === "steer" && target.matches("[type=range]");
    if (intent.type === "undo" || intent.type === "redo") {
      handle({ ...intent, isHeld: event.repeat });
    } else if (!event.repeat || isWinding) handle(intent);
  }, { signal });
}
