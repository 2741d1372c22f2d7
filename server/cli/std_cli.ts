// Stands in for `@std/cli` where JSR can't be reached. It has the same behaviour for the options
// below, quirks included, so that `deno add jsr:@std/cli` changes nothing.
import { parseArgs as tokenize } from "node:util";

/** The options of the real `parseArgs` that Snake uses. */
export interface ParseOptions {
  readonly boolean?: readonly string[];
  readonly string?: readonly string[];
  readonly alias?: Readonly<Record<string, string>>;
  /** Called for unknown flags and, with no key, for positionals. Returning false drops one. */
  readonly unknown?: (arg: string, key?: string, value?: unknown) => unknown;
}

/** The flags by name, and the positionals under `_`. */
export interface Args {
  _: (string | number)[];
  [flag: string]: unknown;
}

/** Parses command-line arguments. */
export function parseArgs(args: readonly string[], options: ParseOptions = {}): Args {
  const { boolean = [], string = [], alias = {}, unknown } = options;
  const parsed: Args = { _: [], ...Object.fromEntries(boolean.map((name) => [name, false])) };
  const { tokens } = tokenize({ args: [...args], strict: false, tokens: true });
  let flagsEnded = false;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    if (token.kind === "option-terminator") {
      flagsEnded = true;
    } else if (token.kind === "positional") {
      const isNumber = !string.includes("_") && /^-?\d+(\.\d+)?$/.test(token.value);
      if (flagsEnded || unknown?.(token.value) !== false) {
        parsed._.push(isNumber ? Number(token.value) : token.value);
      }
    } else {
      const name = Object.hasOwn(alias, token.name) ? alias[token.name] : token.name;
      const next = tokens[index + 1];
      let value: unknown = token.value;
      if (boolean.includes(name)) value = token.value !== "false";
      else if (value === undefined && next?.kind === "positional") value = (index++, next.value);
      value ??= string.includes(name) ? "" : true;
      const isKnown = boolean.includes(name) || string.includes(name);
      if (isKnown || unknown?.(args[token.index], name, value) !== false) parsed[name] = value;
    }
  }
  return parsed;
}
