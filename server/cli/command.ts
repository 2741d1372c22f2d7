import { parseArgs } from "@std/cli";
import { grouped, printable } from "../../model/text.ts";
import type { AssetSource } from "../assets.ts";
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
    checkFlagForms(args, command);
    const parsed = parseArgs([...args], {
      boolean: [...command.switches, "help"],
      string: [...command.options, "_"],
      alias: { h: "help" },
      unknown: (arg: string, key?: string) => {
        if (key === undefined) return true;
        const problem = /^-\d/.test(arg) ? "a number can't be negative:" : "unknown flag";
        throw new UsageError(`${problem} ${printable(arg)}`);
      },
    });
    this.#flags = parsed;
    this.operands = parsed._.map(String);
    if (this.operands.length > command.maxOperands) {
      throw new UsageError(
        `unexpected argument "${printable(this.operands[command.maxOperands])}"`,
      );
    }
    const bare = command.options.find((name) =>
      parsed[name] === "" && args[args.lastIndexOf(`--${name}`) + 1] !== ""
    );
    if (bare) throw new UsageError(`--${bare} needs a value`);
  }

  /** Whether a switch was given. */
  has(name: string): boolean {
    return this.#flags[name] === true;
  }

  /** An option's value. */
  text(name: string): string | undefined {
    return this.#flags[name] as string | undefined;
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

/** Refuses what a parser would let through: a value on a switch, and its own name for the operands. */
function checkFlagForms(args: readonly string[], command: Command): void {
  for (const arg of args.includes("--") ? args.slice(0, args.indexOf("--")) : args) {
    const [, name, value] = /^--?([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    if (name === "_") throw new UsageError(`unknown flag ${printable(arg)}`);
    // Release 1 took these two for what they say.
    const isPlain = value === undefined || value === "true" || value === "false";
    if (!isPlain && [...command.switches, "help", "h"].includes(name)) {
      throw new UsageError(`--${name} takes no value, but was given "${printable(value)}"`);
    }
  }
}
