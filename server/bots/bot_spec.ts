import { type Computer, COMPUTERS } from "../../model/expert/computers.ts";
import { InputError } from "../../model/input_error.ts";
import { printable } from "../../model/text.ts";
import { isLoopback } from "../system/loopback.ts";

/** What a BOT argument says, as plain data. */
export type BotSpec =
  & { readonly name: string }
  & (
    | { readonly strength: Computer }
    | { readonly url: string }
    | { readonly command: readonly string[] }
  );

/** Reads `easy`, a URL or a command line, any of them after `NAME=`. */
export function parseBot(typed: string): BotSpec {
  const [, name = typed, text = typed] = /^([^\s=/\\:"']+)=(.*)$/s.exec(typed) ?? [];
  const refusal = (problem: string): InputError =>
    new InputError(`the bot "${printable(typed)}" ${problem}`);
  const strength = COMPUTERS.find((one) => one === text);
  if (strength) return { name, strength };
  const isBareAddress = /^(localhost|[\d.]+):\d+(\/|$)/.test(text);
  if (isBareAddress || /^\w+:\/\//.test(text)) {
    const written = isBareAddress ? `http://${text}` : text,
      url = URL.canParse(written) && new URL(written);
    if (!url || url.protocol !== "http:") throw refusal("is no URL such as http://localhost:8000");
    if (!isLoopback(url)) {
      throw refusal(
        "is not on this computer. Only loopback addresses, such as localhost, are accepted",
      );
    }
    return { name, url: url.origin + url.pathname.replace(/\/$/, "") };
  }
  if (/["']/.test(text.replace(QUOTED, ""))) throw refusal("has a quote that is not closed");
  const command = text.match(WORD)?.map((word) =>
    word.replace(QUOTED, (part) => part.slice(1, -1))
  );
  if (!command) throw refusal("is empty");
  return { name, command };
}

/** There is no shell. Quotes group words, and a backslash is only a backslash, as Windows needs. */
const QUOTED = /"[^"]*"|'[^']*'/g, WORD = /(?:"[^"]*"|'[^']*'|\S)+/g;
