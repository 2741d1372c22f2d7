import { InputError } from "./input_error.ts";
import { whatElseIs } from "./json_text.ts";
import { grouped, printable } from "./text.ts";

/** Reads the fields of untrusted JSON, refusing a wrong one by name. */
export class Fields {
  readonly #values: Record<string, unknown>;
  readonly #source: string;

  /** `source` names the input in messages. */
  constructor(value: unknown, source: string) {
    this.#source = printable(source);
    if (typeof value !== "object" || value === null || Array.isArray(value)) {
      throw this.refusal("expected a JSON object.");
    }
    this.#values = value as Record<string, unknown>;
  }

  /** An error about this input. */
  refusal(problem: string): InputError {
    return new InputError(`${this.#source}: ${problem}`);
  }

  /** Checks the `format` and `version` fields that every stored document starts with. */
  expectFormat(format: string, newest: number): void {
    if (this.raw("format") !== format) {
      throw this.refusal(`this is not a ${format} file.${whatElseIs(this.#values)}`);
    }
    this.expectVersion("version", newest);
  }

  /** Checks that a version field is one that is known here. */
  expectVersion(key: string, newest: number): void {
    const version = this.integer(key, 1, Number.MAX_SAFE_INTEGER);
    if (version > newest) {
      throw this.refusal(
        `this was written by a newer Snake ("${key}" is ${version}; this one reads up to ${newest}).`,
      );
    }
  }

  /** A field, unchecked. */
  raw(key: string): unknown {
    return Object.hasOwn(this.#values, key) ? this.#values[key] : undefined;
  }

  /** A whole number within bounds. */
  integer(key: string, min: number, max: number): number {
    const value = this.raw(key);
    if (Number.isInteger(value) && Number(value) >= min && Number(value) <= max) {
      return Number(value);
    }
    throw this.refusal(`"${key}" must be a whole number from ${min} to ${grouped(max)}.`);
  }

  /** A string. */
  text(key: string): string {
    const value = this.raw(key);
    if (typeof value === "string") return value;
    throw this.refusal(`"${key}" must be text.`);
  }

  /** One of a fixed set of strings. */
  choice<T extends string>(key: string, choices: readonly T[]): T {
    const value = this.raw(key) as T;
    if (choices.includes(value)) return value;
    throw this.refusal(`"${key}" must be one of ${choices.join(", ")}.`);
  }

  /** An array, its items unchecked. */
  list(key: string): unknown[] {
    const value = this.raw(key);
    if (Array.isArray(value)) return value;
    throw this.refusal(`"${key}" must be a list.`);
  }

  /** An array of `min` to `max` strings. */
  texts(key: string, min: number, max: number): string[] {
    const items = this.list(key);
    const fits = items.length >= min && items.length <= max;
    if (fits && items.every((item) => typeof item === "string")) return items;
    throw this.refusal(
      `"${key}" must be a list of ${min === max ? min : `${min} to ${max}`} text.`,
    );
  }
}
