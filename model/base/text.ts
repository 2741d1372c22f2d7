import { InputError } from "./input_error.ts";

/** The longest name of a player or level, in characters as people count them. */
export const MAX_NAME_LENGTH = 20;

/** No real character comes near this; endless combining marks do. */
const MAX_UNITS_PER_CHARACTER = 32;

/** Control codes, line separators, the marks that reorder text, and broken surrogates. */
// deno-lint-ignore no-control-regex
const UNPRINTABLE = /[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]/gu;

/** The text with everything that could command a terminal replaced by a visible stand-in. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (code) => {
    if (code === "\t") return " ";
    // The Control Pictures block lists the ASCII controls in order.
    return code < " " ? String.fromCharCode(0x2400 + code.charCodeAt(0)) : "\ufffd";
  });
}

/** A text with its first letter as a capital. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Splits text into characters as people count them: a flag or a family emoji is one. */
export function graphemes(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return [...text];
  return Array.from(new Intl.Segmenter().segment(text), (part) => part.segment);
}

/** A name made printable, trimmed, and cut to {@linkcode MAX_NAME_LENGTH}. */
export function cleanName(name: string): string {
  return graphemes(printable(name.trim().slice(0, 2000)))
    .slice(0, MAX_NAME_LENGTH)
    .map((character) => printable(character.slice(0, MAX_UNITS_PER_CHARACTER)))
    .join("")
    .trim();
}

/** "1 apple", "2,000 apples". */
export function count(amount: number, noun: string): string {
  return `${grouped(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

/** A whole number with commas. `Intl` would double the start-up time of a short command. */
export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** The refusal of a file that is larger than a limit in bytes. */
export function tooLarge(source: string, limit: number): InputError {
  const megabytes = Math.floor(limit / 2 ** 20);
  return new InputError(
    `${printable(source)}: the file is too large. The limit is ${megabytes} MB.`,
  );
}

/** Whole milliseconds as minutes and seconds, as in "1:02.345". */
export function formatTime(ms: number): string {
  return `${Math.floor(ms / 60_000)}:${(ms % 60_000 / 1000).toFixed(3).padStart(6, "0")}`;
}

/** What stands in a text for a byte that was not UTF-8. */
export const UNDECODED = "\ufffd";

/** What to say where one of those matters. */
export const SAVE_AS_UTF_8 = "has a character that could not be read. Save the file as UTF-8.";

/** What to say of some names that came from a file, if one of them has such a character. */
export function adviceOnNames(names: readonly string[]): string | undefined {
  const garbled = names.find((name) => name.includes(UNDECODED));
  return garbled && `The name "${printable(garbled)}" ${SAVE_AS_UTF_8}`;
}
