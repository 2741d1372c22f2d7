// Stands in for `@std/cli` where JSR can't be reached. It reads only `--name`, `--name=value` and
// operands, and on those it agrees with the real `parseArgs`, quirks included.

/** The options of the real `parseArgs` that Snake uses. */
interface ParseOptions {
  readonly boolean?: readonly string[];
  readonly string?: readonly string[];
  /** The flags whose values are gathered into a list. */
  readonly collect?: readonly string[];
  /** Says whether to keep an operand. */
  readonly unknown?: (arg: string) => boolean;
}

/** The flags by name, and the operands under `_`. */
interface Args {
  _: (string | number)[];
  [flag: string]: unknown;
}

/** Parses command-line arguments. */
export function parseArgs(args: readonly string[], options: ParseOptions = {}): Args {
  const { boolean = [], string = [], collect = [], unknown = () => true } = options;
  const rest = [...args];
  const parsed: Args = { _: [], ...Object.fromEntries(boolean.map((name) => [name, false])) };
  for (let arg; (arg = rest.shift()) !== undefined && arg !== "--";) {
    const [, name, given] = /^--([^=]+)(?:=(.+))?$/s.exec(arg) ?? [];
    if (name === undefined) parsed._.push(...[arg].filter(unknown));
    else if (!string.includes(name)) parsed[name] = given !== "false";
    else {
      const value = given ?? (/^[^-]/.test(rest[0] ?? "") ? rest.shift() : "");
      parsed[name] = collect.includes(name) ? [...parsed[name] as string[] ?? [], value] : value;
    }
  }
  parsed._.push(...rest);
  return parsed;
}
