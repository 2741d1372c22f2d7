import { parseArgs } from "@std/cli";
import { grouped, printable } from "../../model/text.ts";
import type { AssetSource } from "../web/assets.ts";
import type { Terminal } from "./terminal.ts";

/** The command line is wrong. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

/** One of the things that `snake` can be asked to do. */
export interface Command {
  /** What `--help` prints. */
  readonly help: string;
  /** The flags that stand alone. */
  readonly switches: readonly string[];
  /** The flags that take a value. */
  readonly options: readonly string[];
  /** The most arguments that are not flags. */
  readonly maxOperands: number;
  /** Does the work, and returns the exit code. */
  run(args: Arguments, terminal: Terminal, assets: AssetSource): Promise<number>;
}

/** A command's arguments, checked against what it takes. */
export class Arguments {
  /** The arguments that are not flags. */
  readonly operands: readonly string[];
  readonly #flags: Readonly<Record<string, unknown>>;

  constructor(args: readonly string[], command: Command) {
    const switches = [...command.switches, "help"], { options } = command;
    const parsed = parseArgs(spelledOut(args, switches, options), {
      boolean: switches,
      string: [...options, "_"],
      collect: options,
    });
    this.#flags = parsed;
    this.operands = parsed._.map(String);
    if (this.operands.length > command.maxOperands) {
      throw new UsageError(
        `unexpected argument "${printable(this.operands[command.maxOperands])}"`,
      );
    }
  }

  /** Whether a switch was given. */
  has(name: string): boolean {
    return this.#flags[name] === true;
  }

  /** An option's value: the last, if it was given several times. */
  text(name: string): string | undefined {
    return this.texts(name).at(-1);
  }

  /** Every value that an option was given. */
  texts(name: string): string[] {
    return (this.#flags[name] as string[] | undefined ?? []).map((quoted) =>
      JSON.parse(decodeURIComponent(quoted))
    );
  }

  /** An option's value as a whole number within bounds. */
  integer(name: string, min: number, max: number): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new UsageError(
      `--${name} must be a whole number from ${min} to ${grouped(max)}, not "${printable(text)}"`,
    );
  }
}

/**
 * The arguments in the one spelling that every parser reads alike: `--name` for a switch that is on,
 * `--name=value` with the value encoded, and the operands after `--`. Parsers differ over a switch
 * followed by `false`, an empty value, a lone `-`, and `--no-` before a name.
 */
function spelledOut(
  args: readonly string[],
  switches: readonly string[],
  options: readonly string[],
): string[] {
  const flags = new Set<string>(), values: string[] = [], operands: string[] = [], rest = [...args];
  for (let arg; (arg = rest.shift()) !== undefined && arg !== "--";) {
    const [, written, given] = /^--?([^=]+)(?:=(.*))?$/s.exec(arg) ?? [],
      name = written === "h" ? "help" : written;
    if (name === undefined) operands.push(arg);
    else if (switches.includes(name)) flags[isOn(name, given) ? "add" : "delete"](`--${name}`);
    else if (options.includes(name)) {
      values.push(
        `--${name}=${encodeURIComponent(JSON.stringify(optionValue(name, given, rest)))}`,
      );
    } else throw unknownFlag(arg);
  }
  return [...flags, ...values, "--", ...operands, ...rest];
}

/** Release 1 took `=true` and `=false` for what they say. */
function isOn(name: string, given = "true"): boolean {
  if (given === "true" || given === "false") return given === "true";
  throw new UsageError(`--${name} takes no value, but was given "${printable(given)}"`);
}

/** What follows the `=`, or else the next argument, which is taken from `rest`. */
function optionValue(name: string, given: string | undefined, rest: string[]): string {
  if (given === undefined && /^-\d/.test(rest[0] ?? "")) throw unknownFlag(rest[0]);
  if (given === undefined && rest.length > 0 && !/^-./.test(rest[0])) return rest.shift()!;
  if (given) return given;
  throw new UsageError(`--${name} needs a value`);
}

function unknownFlag(arg: string): UsageError {
  return new UsageError(
    `${/^-\d/.test(arg) ? "a number can't be negative:" : "unknown flag"} ${printable(arg)}`,
  );
}
