// Stands in for `@std/cli` where JSR can't be reached. It has the same behaviour for the options
// below, quirks included, so that `deno add jsr:@std/cli` changes nothing.
// `node:util` would do the splitting, but has no tokens in the Deno of the offline build.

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
  for (let index = 0; index < args.length; index++) {
    const arg = args[index], flag = /^--?([^=]+)(?:=(.*))?$/s.exec(arg);
    if (arg === "--") {
      parsed._.push(...args.slice(index + 1));
      break;
    }
    if (!flag) {
      const isNumber = !string.includes("_") && /^\d+(\.\d+)?$/.test(arg);
      if (unknown?.(arg) !== false) parsed._.push(isNumber ? Number(arg) : arg);
      continue;
    }
    const name = Object.hasOwn(alias, flag[1]) ? alias[flag[1]] : flag[1];
    let value: unknown = flag[2];
    if (boolean.includes(name)) value = value !== "false";
    else if (value === undefined && args[index + 1]?.startsWith("-") === false) {
      value = args[++index];
    }
    value ??= string.includes(name) ? "" : true;
    const isKnown = boolean.includes(name) || string.includes(name);
    if (isKnown || unknown?.(arg, name, value) !== false) parsed[name] = value;
  }
  return parsed;
}
