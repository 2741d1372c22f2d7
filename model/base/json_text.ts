// Reads JSON, and says where and why a text is none.
import { InputError } from "./input_error.ts";
import { printable } from "./text.ts";

/** JSON's tokens. A string is matched a piece at a time, since one pattern would overflow on a long one. */
const TOKEN = /[{}[\],:"]|true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
// deno-lint-ignore no-control-regex
const PIECE_OF_STRING = /[^"\\\0-\x1f]+|\\["\\/bfnrt]|\\u[\da-fA-F]{4}/y;
const SPACE = /[ \t\r\n]*/y;

/** `JSON.parse`, with a refusal that names the source and the place. */
export function parseJson(text: string, source: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(`${printable(source)}: ${printable(problemIn(text))}`);
  }
}

/** Whether a text starts as a JSON object does. */
export function startsAsJson(text: string): boolean {
  return /^\s*\{\s*"/.test(text);
}

/** A sentence on what a JSON value is, after a space, if it is something that people mistake for a replay. */
export function whatElseIs(json: unknown): string {
  const { format, game, board, you, ruleset, tick }: Record<string, unknown> = {
    ...json as object,
  };
  if (format === "snake-data" || format === "snake-scores") {
    return ' It is an export, for Import in Settings or "snake data --import".';
  }
  if (format === "snake-replay") return ' It is a replay, for "snake play" or "snake replay".';
  if (format === "snake-contest") {
    return ' It is the record of a contest. Give "snake play" its folder.';
  }
  if (game && board && you) return " It is a Battlesnake request, which Snake can't open.";
  if (ruleset) return " It is a Battlesnake log, which Snake can't open.";
  return board && tick !== undefined ? " It holds state lines, which are for bots to read." : "";
}

/** The same for a text whose first value, if it has one, may be followed by others. */
export function whatElseIsText(text: string): string {
  try {
    return whatElseIs(JSON.parse(text.slice(0, firstFault(text))));
  } catch {
    return "";
  }
}

function problemIn(text: string): string {
  if (text.trim() === "") return "this is empty. Expected JSON.";
  const at = firstFault(text);
  const lines = text.slice(0, at).trimEnd().split("\n");
  // A word, a number or an escape that has been cut is no token.
  const isCut = at === text.length || startsAsJson(text) && /^[\w.+\\-]{1,5}$/.test(text.slice(at));
  if (isCut) {
    const end = `line ${lines.length}, column ${lines.at(-1)!.length}`;
    return `this is not valid JSON: it ends too soon, at ${end}. It may have been cut short.`;
  }
  const before = text.slice(0, at).split("\n");
  const place = `line ${before.length}, column ${before.at(-1)!.length + 1}`;
  const found = text[at] === "\0"
    ? "Save it as UTF-8."
    : `"${text.slice(at, at + 12).split("\n")[0]}" can't stand there.`;
  return `this is not valid JSON, at ${place}: ${found}${whatElseIsText(text)}`;
}

/** The index of the first character that JSON does not allow. Engines don't all say. */
function firstFault(text: string): number {
  let at = 0;
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    const taken = pattern.exec(text)?.[0];
    at += taken?.length ?? 0;
    return taken;
  };
  const VALUE = '{["v';
  const open: string[] = [];
  // The tokens that may come next. A "k" is a key, and a "v" a number or a word.
  for (let allowed = VALUE;;) {
    take(SPACE);
    const start = at;
    const written = take(TOKEN);
    if (!written) return start;
    let token = /^[\w-]/.test(written) ? "v" : written;
    if (token === '"' && allowed.includes("k")) token = "k";
    if (!allowed.includes(token)) return start;
    if (written === '"') {
      while (take(PIECE_OF_STRING));
      if (text[at] !== '"') return at;
      at++;
    }
    if (token === "{" || token === "[") open.push(token === "{" ? "}" : "]");
    if (token === "}" || token === "]") open.pop();
    const afterComma = open.at(-1) === "}" ? "k" : VALUE;
    const afterValue = open.length > 0 ? `,${open.at(-1)}` : "";
    allowed = { "{": "k}", "[": `${VALUE}]`, k: ":", ":": VALUE, ",": afterComma }[token] ??
      afterValue;
  }
}
