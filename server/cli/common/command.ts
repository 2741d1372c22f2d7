import { parseArgs } from "@std/cli";
import { grouped, printable } from "../../../model/base/text.ts";
import type { PageSource } from "../../web/assets.ts";
import type { Terminal } from "../text/terminal.ts";

/** The command line is wrong. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

/** A flag that a command takes. */
export interface Flag {
  readonly name: string;
  /** What its help calls its value. A switch has none. */
  readonly value?: string;
  readonly help: string;
}

/** One of the things that `snake` can be asked to do. */
export interface Command {
  /** Each way to call it, after `snake`. */
  readonly usage: readonly string[];
  /** What it does. */
  readonly about: string;
  readonly flags: readonly Flag[];
  /** Paragraphs that follow the flags in its help. */
  readonly notes?: readonly string[];
  /** The most arguments that are not flags. */
  readonly maxOperands: number;
  /** Does the work, and returns the exit code. */
  run(args: Arguments, terminal: Terminal, loadPage: PageSource): Promise<number>;
}

/** A command's arguments, checked against what it takes. */
export class Arguments {
  /** The arguments that are not flags. */
  readonly operands: readonly string[];
  readonly #flags: Readonly<Record<string, unknown>>;

  constructor(args: readonly string[], command: Command) {
    const options = command.flags.filter(({ value }) => value).map(({ name }) => name);
    const switches = [
      "help",
      ...command.flags.filter(({ value }) => !value).map(({ name }) => name),
    ];
    const end = args.includes("--") ? args.indexOf("--") : args.length;
    const flags = args.slice(0, end).map((arg, at) =>
      checked(arg, args[at + 1], switches, options)
    );
    // `parseArgs` takes an option's value for an operand if it is a lone dash, and also if it is empty.
    const isValue = (at: number): boolean => /^--[^=]+$/.test(flags[at - 1] ?? "");
    const keepsEmpty = flags.flatMap((arg, at) => arg === "" ? [!isValue(at)] : []);
    for (let at = flags.length - 1; at > 0; at--) {
      if (flags[at] === "-" && isValue(at)) flags.splice(at - 1, 2, `${flags[at - 1]}=-`);
    }
    const parsed = parseArgs([...flags, ...args.slice(end)], {
      boolean: switches,
      string: [...options, "_"],
      collect: options,
      unknown: (arg) => arg !== "" || keepsEmpty.shift()!,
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
    return this.#flags[name] as string[] | undefined ?? [];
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

/** An argument, refused if `parseArgs` would accept it wrongly, and respelt if it would misread it. */
function checked(
  arg: string,
  next: string | undefined,
  switches: readonly string[],
  options: readonly string[],
): string {
  const [, written, value] = /^--?([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
  const name = written === "h" ? "help" : written;
  if (name === undefined) return arg;
  if (switches.includes(name)) {
    // A bare switch would swallow a "false" after it.
    if (value === undefined) return `--${name}=true`;
    throw new UsageError(`--${name} takes no value, but was given "${printable(value)}"`);
  }
  if (!options.includes(name)) throw unknownFlag(arg);
  if (value) return `--${name}=${value}`;
  if (value === undefined && /^-\d/.test(next ?? "")) throw unknownFlag(next!);
  if (value === undefined && next !== undefined && !/^-./.test(next)) return `--${name}`;
  throw new UsageError(`--${name} needs a value`);
}

function unknownFlag(arg: string): UsageError {
  return new UsageError(
    `${/^-\d/.test(arg) ? "a number can't be negative:" : "unknown flag"} ${printable(arg)}`,
  );
}
