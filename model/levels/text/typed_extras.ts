// Finds a level's extras wherever and however people type them.
import { SAVE_AS_UTF_8, UNDECODED } from "../../base/text.ts";
import type { Board } from "../../game/board.ts";
import { addExtra, type Extras } from "./extras.ts";
import { type Line, LineError, quoted, type Refuse, type Warn } from "./lines.ts";
import { isPuzzleKey, PUZZLE_KEYS, type WrittenPiece } from "./puzzle_text.ts";

/** One extra as it was found. */
export interface TypedExtra {
  /** Its line, as written. */
  readonly line: Line;
  /** One of the known keys. */
  readonly key: string;
  /** The value, without quotes. */
  readonly value: string;
  /** Whether it has the form `key=value`. Any other may be a label, so a bad one only gets a warning. */
  readonly isPlain: boolean;
  /** Whether it may be no more than words: part of a sentence, or a student's own name. */
  isDoubtful?: boolean;
  /** Whether it is a name whose quote is never closed. */
  readonly isUnclosed?: boolean;
}

/** The keys that any level may have. */
export const KEYS: readonly string[] = ["name", "wrap", "start", "quota", "portal"];

const CELL = /^["“(]?\s*[-+]?[\d.]+\s*,\s*[-+]?\d/;

/** A comment, or the start of an extra. */
const NEXT = /(#|\/\/)|(?<![\w-])([a-z][\w-]*)(\s*[=:]\s*)/gi;

const NEXT_KEY = String.raw`[a-z][\w-]*\s*[=:]`;

/** The ways to write a value. The first that fits applies. */
const QUOTED =
  /^(?:""([^"]+)""(?="?(?:$|[\s,;]))|"((?:[^"]|"")*)"|[“”„]([^“”]*)[“”]|[‘']([^‘’']*)[’'](?![^\s,;])|«([^»]*)»)/;
const NAME = new RegExp(String.raw`^(?:(?![,;]${NEXT_KEY})\S)*`, "i");
const WORD = new RegExp(String.raw`^(?:(?![,;]${NEXT_KEY}|#|//)\S)*`, "i");
const LIST = new RegExp(
  String
    .raw`^\(?[^\s,;"#/]*(?:\s*,\s*(?!${NEXT_KEY})[^\s,;"#/]+|\s+(?:[NESW]|north|east|south|west)(?![^\s,;"]))*`,
  "i",
);

/** Up to a comment. */
const REST_OF_LINE = /^.*?(?=\s+(?:#(?!\d)|\/\/)|\s*$)/;

const SPACED_LENGTHS = /^\d(?:,?\s+(?:and\s+)?\d\b)+/i;

/** The first line of what `snake levels` prints. */
const LISTING = /^(.+): \d+x\d+, [\d,]+ walls?(, edges wrap)?$/;

/** Takes the extras out of a line, and returns the rest of it. */
export function takeExtras(line: Line, found: TypedExtra[], warn: Warn): Line {
  const { text } = line;
  const listing = LISTING.exec(text);
  if (/^[\d\s]*$/.test(text)) return line;
  if (listing) {
    found.push({ line, key: "name", value: listing[1], isPlain: false });
    if (listing[2]) found.push({ line, key: "wrap", value: "yes", isPlain: false });
    return line.saying("");
  }
  const next = new RegExp(NEXT);
  const first = found.length;
  const indent = text.search(/\S/);
  let rest = "";
  let from = 0;
  for (let match; (match = next.exec(text)) && !match[1];) {
    const key = match[2].toLowerCase();
    const after = text.slice(next.lastIndex, next.lastIndex + 2100);
    const isAlone = match.index === indent;
    const isCell = CELL.test(after) || /^lengths?$/.test(key) && /^\d/.test(after);
    const isKnown = KEYS.includes(key) || isPuzzleKey(key) && isCell;
    if (!isKnown) {
      if (match[3].includes(":")) continue;
      // It is a note on any other level, and a mistake in a puzzle.
      if (isPuzzleKey(key)) {
        found.push({ line, key, value: valueAt(after, key, isAlone)[1], isPlain: true });
      }
      const meant = [...KEYS, ...isCell ? PUZZLE_KEYS : []].find((known) => isNearly(key, known));
      if (meant || isCell && !isPuzzleKey(key)) {
        const guess = meant ? ` Is it meant to be ${meant}?` : "";
        warn(line.warning(`${quoted(key)} is no key, and was skipped.${guess}`));
      }
      // A header such as nsnake's `date=…` runs to the end of its line.
      if (isAlone && !new RegExp(`\\b(${KEYS.join("|")})=`, "i").test(after)) {
        return line.saying("");
      }
    }
    const [length, value] = valueAt(after, key, isAlone);
    const isUnclosed = key === "name" && /^["“„«]/.test(after) && !QUOTED.test(after);
    if (isKnown) found.push({ line, key, value, isPlain: match[3] === "=", isUnclosed });
    const loose = key === "name" && length === value.length &&
      /^\s+(\p{L}+)\s*($|[^\p{L}\s=:])|^\s+(\p{L}+)\s+[^=:]/u.exec(after.slice(length));
    if (loose) {
      warn(
        line.warning(
          `the name was read as ${quoted(value)}. Put quotes round a name with spaces.`,
        ),
      );
    }
    rest += `${text.slice(from, match.index)} `;
    from = next.lastIndex += length;
  }
  const left = from === 0 ? line : line.saying(rest + text.slice(from));
  const isAmongWords = found.length > first && /\p{L}{2}/u.test(left.content);
  const isLabel = /^\s*name\s*:/i.test(text);
  for (const extra of found.slice(first)) {
    extra.isDoubtful = isAmongWords || extra.key === "name" && isLabel;
  }
  if (/^[\s\d,;"x×]*wrap(s|ping|ped)?(\s+(yes|on|true))?[\s,;"]*$/i.test(left.content)) {
    warn(line.warning("this was skipped. To make the edges wrap, write wrap=yes."));
  }
  return left;
}

/** The length of the value at the start of a text, and what it says. */
function valueAt(text: string, key: string, isAlone: boolean): [length: number, value: string] {
  const inQuotes = QUOTED.exec(text);
  if (inQuotes) return [inQuotes[0].length, inQuotes.slice(1).join("").replaceAll('""', '"')];
  const spaced = key === "lengths" && SPACED_LENGTHS.exec(text)?.[0];
  if (spaced) return [spaced.length, spaced.match(/\d/g)!.join()];
  const isWholeLine = key === "name" && isAlone && !new RegExp(`\\s${NEXT_KEY}`, "i").test(text);
  const isList = key === "start" || key === "portal" || isPuzzleKey(key) && CELL.test(text);
  const namePattern = isWholeLine ? REST_OF_LINE : NAME;
  const otherPattern = isList ? LIST : WORD;
  const [written] = (key === "name" ? namePattern : otherPattern).exec(text)!;
  const value = written.replace(/(?<=.)[,;"]+$/, "");
  return [written.length, isList ? tidyList(value) : value];
}

function tidyList(list: string): string {
  return list.replace(/[()]/g, "").replace(/\s*,\s*|\s+/g, ",").replace(
    /(?<=,)(n)orth$|(?<=,)([ew])[ae]st$|(?<=,)(s)outh$/i,
    "$1$2$3",
  );
}

/** Whether a word has a key's letters in another order, or all but one, or more or fewer at its end. */
function isNearly(word: string, key: string): boolean {
  const letters = (text: string): string => [...text].sort().join("");
  return letters(word) === letters(key) || word.startsWith(key) ||
    word.length > 2 &&
      (key.startsWith(word) ||
        [...key].some((_, at) => key.slice(0, at) + key.slice(at + 1) === word));
}

/** Checks the extras that were found, in order. Only the size line's were ever refused. */
export function readTypedExtras(
  found: readonly TypedExtra[],
  board: Board,
  sizeLine: Line,
  warn: Warn,
  refuse: Refuse,
): Extras {
  const extras: Extras = { wrap: false, starts: [] };
  for (const { line, key, value, isPlain, isDoubtful, isUnclosed } of found) {
    if (isDoubtful && line.number !== sizeLine.number && (KEYS.includes(key) || CELL.test(value))) {
      warn(
        line.warning(
          `this was read as words. To set the level's ${key}, write ${key}= on the size line.`,
        ),
      );
      continue;
    }
    if (isPuzzleKey(key)) continue;
    try {
      if (isUnclosed) {
        throw line.refusal(`name cannot be ${quoted(value)}. Expected a closing quote.`);
      }
      const changed = { ...extras, starts: [...extras.starts] };
      addExtra(changed, line, key, value, board);
      Object.assign(extras, changed);
      if (key === "name" && value.includes(UNDECODED)) {
        warn(line.warning(`the name ${SAVE_AS_UTF_8}`));
      }
    } catch (error) {
      if (!(error instanceof LineError)) throw error;
      if (isPlain && line.number === sizeLine.number) refuse(error);
      else warn(line.warning(`${error.problem} It was skipped.`));
    }
  }
  return extras;
}

/** Those of the extras that are a puzzle's pieces. */
export function piecesAmong(found: readonly TypedExtra[], sizeLine: Line): WrittenPiece[] {
  return found.flatMap(({ line, key, value, isDoubtful }) =>
    isPuzzleKey(key) && (!isDoubtful || line.number === sizeLine.number)
      ? [{ line, key, value }]
      : []
  );
}
