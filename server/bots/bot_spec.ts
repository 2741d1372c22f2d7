import { basename, resolve } from "@std/path";
import { InputError } from "../../model/base/input_error.ts";
import { printable } from "../../model/base/text.ts";
import { type Computer, COMPUTERS } from "../../model/players/computers.ts";
import { isLoopback } from "../system/loopback.ts";
import { canStart } from "../system/programs.ts";
import type { Fault } from "./bot.ts";

/** The endings of the languages that a hand-in may be in. */
export const SOURCE_ENDING = /\.(py|[cm]?js|java)$/i;

/** A way to start a bot. */
export interface Program {
  readonly command: readonly string[];
  readonly cwd?: string;
  /** A folder of which each process gets a copy of its own. */
  readonly original?: string;
}

/** What a BOT argument says, as plain data. */
export type BotSpec =
  & {
    readonly name: string;
    /** The student's id on the platform that the hand-in came from. */
    readonly id?: string;
  }
  & (
    | { readonly strength: Computer }
    | { readonly url: string }
    /** `chosen` is the file that was picked from a folder. */
    | Program & { readonly chosen?: string }
    /** A source file or a folder, which `prepare` makes a command of. `isCopy` if it is not the student's own. */
    | { readonly handIn: string; readonly isCopy?: boolean }
    /** One that could not be made a command, and why, in words that follow "it". */
    | { readonly problem: string; readonly fault?: Fault }
  );

/** Reads `easy`, a URL, a hand-in or a command line, any of them after `NAME=`. */
export function parseBot(typed: string): BotSpec {
  const [given, target] = isHandIn(typed) ? [undefined, typed] : splitName(typed);
  const name = given ?? typed;
  const refusal = (problem: string): InputError =>
    new InputError(`the bot "${printable(typed)}" ${problem}`);
  const strength = COMPUTERS.find((one) => one === target);
  if (strength) return { name, strength };
  if (BARE_ADDRESS.test(target)) return { name, url: loopbackUrl(`http://${target}`, refusal) };
  if (/^\w+:\/\//.test(target)) return { name, url: loopbackUrl(target, refusal) };
  if (isHandIn(target)) {
    return {
      name: given ?? basename(resolve(target)).replace(SOURCE_ENDING, ""),
      handIn: resolve(target),
    };
  }
  if (/["']/.test(target.replace(QUOTED, ""))) throw refusal("has a quote that is not closed");
  const command = target.match(WORD)?.map((word) =>
    word.replace(QUOTED, (part) => part.slice(1, -1))
  );
  if (!command) throw refusal("is empty");
  return { name, command };
}

const BARE_ADDRESS = /^(localhost|[\d.]+|\[[\d:]+\]):\d+([/?]|$)/;

/** What a server prints that listens on every address, and where on this computer that is. */
const ANY_ADDRESS = new Map([["0.0.0.0", "127.0.0.1"], ["[::]", "[::1]"]]);

function loopbackUrl(written: string, refusal: (problem: string) => InputError): string {
  const url = URL.canParse(written) && new URL(written);
  if (!url || url.protocol !== "http:") throw refusal("is no URL such as http://localhost:8000");
  url.hostname = ANY_ADDRESS.get(url.hostname) ?? url.hostname;
  if (isLoopback(url)) return url.origin + url.pathname.replace(/\/$/, "") + url.search;
  throw refusal(
    "is not on this computer. Only loopback addresses, such as localhost, are accepted",
  );
}

/** A name may have spaces, unless it reads as the start of a command such as `python3 bot.py depth=3`. */
function splitName(typed: string): [name: string | undefined, rest: string] {
  const [, name, rest] = /^([^=/\\:"']+)=(.*)$/s.exec(typed) ?? [];
  const isCommand = name === undefined ||
    /\s/.test(name) && (/\s-|\.\w/.test(name) || canStart(name.trim().split(/\s/)[0]));
  return isCommand ? [undefined, typed] : [name.trim(), rest];
}

/** Whether a path is a file or a folder, and not something that would run as a command. */
function isHandIn(path: string): boolean {
  try {
    if (COMPUTERS.some((one) => one === path)) return false;
    // A source is run by its language, even if it is marked as a program.
    return Deno.statSync(path).isDirectory || SOURCE_ENDING.test(path) || !canStart(path);
  } catch {
    return false;
  }
}

/** There is no shell. Quotes group words, and a backslash is only a backslash, as Windows needs. */
const QUOTED = /"[^"]*"|'[^']*'/g;
const WORD = /(?:"[^"]*"|'[^']*'|\S)+/g;
