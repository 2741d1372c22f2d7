import { InputError } from "../../base/input_error.ts";
import { printable, SAVE_AS_UTF_8, UNDECODED } from "../../base/text.ts";

const MAX_SHOWN = 100;

/** Something for a level's author to know. */
export interface Warning {
  /** The line that it is about, from 1. */
  readonly line: number;
  /** The whole message, which names the file and shows the line. */
  readonly message: string;
}

/** Hears a warning. */
export type Warn = (warning: Warning) => void;

/** Hears of an error in one line. If it returns, reading goes on without that line. */
export type Refuse = (error: InputError) => void;

/** Stops at the first error. */
export const stopAtFirst: Refuse = (error) => {
  throw error;
};

/** A file is refused because of one line. */
export class LineError extends InputError {
  /** The errors in the rest of the file. */
  others: readonly InputError[] = [];

  /** Takes the line, and what is wrong with it. */
  constructor(
    line: Line,
    /** The message without the file and the line. */ readonly problem: string,
  ) {
    const advice = line.content.includes(UNDECODED) && !problem.includes(SAVE_AS_UTF_8)
      ? ` The line ${SAVE_AS_UTF_8}`
      : "";
    super(line.describe(problem + advice), line.number);
  }
}

/** A line of a level file, and the words to complain about it. */
export class Line {
  /** The line without its comment. */
  readonly content: string;
  /** Its number, from 1. */
  readonly number: number;
  /** The line as written. */
  readonly text: string;
  readonly #source: string;

  /** Takes the file's name, the line's number from 1, the line as written, and what it is to be read as. */
  constructor(source: string, number: number, text: string, said: string = text) {
    this.#source = source;
    this.number = number;
    this.text = text;
    this.content = /[#/]/.test(said) ? said.replace(/("[^"]*")|(?:#|\/\/).*/gs, "$1") : said;
  }

  /** Whether it holds nothing but separators and a comment. */
  get isEmpty(): boolean {
    return !/[^\s,;"]/.test(this.content);
  }

  /** The same line, to be read as if it said something else. */
  saying(said: string): Line {
    return new Line(this.#source, this.number, this.text, said);
  }

  /** The same line, as if other text had been written on it. */
  rewritten(text: string): Line {
    return new Line(this.#source, this.number, text);
  }

  /** Whether a number stands in it. The digit of a word such as `x1` is not one. */
  get hasNumber(): boolean {
    // The common case comes first, because compiling the Unicode classes takes milliseconds.
    if (/^\d/.test(this.content)) return true;
    return /(?<![\p{L}\d])\d/u.test(this.content) || /(?![\0-\x7f])\p{Nd}/u.test(this.content);
  }

  /** Whether it has a word in it, as a title or a label has, and not just the letters of a picture. */
  get hasWord(): boolean {
    return (this.text.match(/\p{L}{3,}/gu) ?? []).some((run) =>
      /[^XxSOsfghv]/.test(run) && new Set(run).size > 1
    );
  }

  /** Its fields. Spreadsheets put quotes round them. */
  fields(): string[] {
    return this.content.match(/[^\s,;"]+/g) ?? [];
  }

  /** A remark that names the file and line, and shows the line. */
  describe(remark: string): string {
    const shown = this.text.length > MAX_SHOWN ? `${this.text.slice(0, MAX_SHOWN)}…` : this.text;
    return `${printable(this.#source)}, line ${this.number}: ${printable(remark)}\n` +
      `  ${this.number} | ${printable(shown)}`;
  }

  /** A warning about this line. */
  warning(remark: string): Warning {
    return { line: this.number, message: this.describe(remark) };
  }

  /** The error that refuses the file because of this line. */
  refusal(problem: string): InputError {
    return new LineError(this, problem);
  }
}

/** The lines of a file, whatever its line ends. */
export function everyLine(text: string, source: string): Line[] {
  return text.split(/\r\n|[\r\n\u0085\u2028\u2029]/).map((written, index) =>
    new Line(source, index + 1, written)
  );
}

/** Those that hold anything. */
export function splitLines(text: string, source: string): Line[] {
  return everyLine(text, source).filter(({ isEmpty }) => !isEmpty);
}

/** The value of a field such as `20`, `-3` or `20.0`, or undefined. */
export function wholeNumber(field: string | undefined): number | undefined {
  // Adding 0 turns -0 into 0.
  return field !== undefined && /^[+-]?\d+(\.0*)?$/.test(field) ? Number(field) + 0 : undefined;
}

/** A field in quotes, cut short if it is long. */
export function quoted(field: string): string {
  return `"${field.length > 24 ? `${field.slice(0, 24)}…` : field}"`;
}
