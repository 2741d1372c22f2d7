// A level's or a replay's text, carried in the end of an address: #snake.VERSION.[MOVES.]DATA.CHECK.end
import { fingerprint } from "./fingerprint.ts";
import { InputError } from "./input_error.ts";
import { packText, unpackText } from "./packing.ts";
import { tooLarge } from "./text.ts";

const VERSION = 1;
const START = /#snake(?:\.(\d*)|$)/;
const WHOLE = /#snake\.1\.(?:(\d{1,7})\.)?([\w-]+)\.([\da-f]{6})\.end/;

/** What a link carries. */
export interface Linked {
  /** What a level file or a replay file would hold. */
  readonly text: string;
  /** For a puzzle, the moves that its sender took. */
  readonly moves?: number;
}

/** Whether some text has a link in it, whole or not. */
export function hasLink(text: string): boolean {
  return START.test(text);
}

/** A link, from its `#` on. */
export async function formatLink({ text, moves }: Linked): Promise<string> {
  const base64 = await packText(text);
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#snake.${VERSION}.${moves === undefined ? "" : `${moves}.`}${data}.${await checkOf(
    text,
  )}.end`;
}

/** Reads the link in some text, whose lines may have been wrapped. It unpacks no more than `limit` bytes. */
export async function parseLink(written: string, limit: number): Promise<Linked> {
  if (written.length > 2 * limit) throw tooLarge("link", limit);
  if (Number(START.exec(written)?.[1]) > VERSION) {
    throw new InputError("This link was made by a newer Snake.");
  }
  const whole = written.replace(/\s/g, "");
  if (!whole.slice(whole.search(START)).includes(".end")) {
    throw new InputError('This link has been cut short: a whole one ends in ".end".');
  }
  const [, moves, data, check] = WHOLE.exec(whole) ?? [];
  try {
    const text = await unpackText(data.replaceAll("-", "+").replaceAll("_", "/"), limit);
    if (text === undefined) throw tooLarge("link", limit);
    if (await checkOf(text) === check) return { text, moves: moves ? Number(moves) : undefined };
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  throw new InputError("This link is damaged: a part of it is missing or changed.");
}

/** Not every platform notices a change in what it unpacks. */
async function checkOf(text: string): Promise<string> {
  return (await fingerprint(text)).slice(0, 6);
}
