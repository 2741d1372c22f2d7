import { InputError } from "../../model/input_error.ts";
import { type Level, openLevel } from "../../model/level.ts";
import { describeUnreachable, unreachableCells } from "../../model/level_check.ts";
import { parseLevel } from "../../model/level_reader.ts";
import { formatLevel } from "../../model/level_writer.ts";
import { withNotes } from "./notes.ts";

const MAX_UNDO = 500;

/** The level being edited. Its text is the truth: drawing rewrites the text, and undo restores it. */
export class Draft {
  /** Called after every change. */
  onChange: () => void = () => {};
  readonly #history: { text: string; savedAs: string | undefined }[];
  #index = 0;
  #isTyping = false;
  #level = openLevel(20, 20);
  #error: string | undefined;
  #warnings: readonly string[] = [];
  #unreachable: readonly number[] = [];

  constructor(text: string, savedAs?: string) {
    this.#history = [{ text, savedAs }];
    this.#read();
  }

  get text(): string {
    return this.#history[this.#index].text;
  }

  /** The name under which it was opened or last saved, which it may replace without asking. */
  get savedAs(): string | undefined {
    return this.#history[this.#index].savedAs;
  }

  set savedAs(name: string | undefined) {
    this.#history[this.#index].savedAs = name;
    this.onChange();
  }

  /** What the text describes, or last described if it now has an error. */
  get level(): Level {
    return this.#level;
  }

  get error(): string | undefined {
    return this.#error;
  }

  get warnings(): readonly string[] {
    return this.#warnings;
  }

  /** The open cells that the snake can't get to. */
  get unreachable(): readonly number[] {
    return this.#unreachable;
  }

  /** Whether there is a change to undo (-1) or to redo (1). */
  canTravel(by: -1 | 1): boolean {
    return this.#history[this.#index + by] !== undefined;
  }

  /** Undoes (-1) or redoes (1) a change. */
  travel(by: -1 | 1): void {
    if (!this.canTravel(by)) return;
    this.#index += by;
    this.#isTyping = false;
    this.#read();
  }

  /** Replaces the text. A run of typing is undone as one change. */
  write(text: string, isTyping = false): void {
    if (text === this.text) return;
    const history = this.#history, entry = { text, savedAs: this.savedAs };
    history.splice(this.#index + (isTyping && this.#isTyping ? 0 : 1), Infinity, entry);
    if (history.length > MAX_UNDO) history.shift();
    this.#index = history.length - 1;
    this.#isTyping = isTyping;
    this.#read();
  }

  /** Rewrites the text to describe a level. The author's notes are kept, at the end. While the text has
   * an error, it does nothing: the lines that could not be read would be lost. */
  draw(level: Level): void {
    if (this.#error) return;
    this.#level = level;
    this.write(withNotes(formatLevel(level), this.text));
  }

  #read(): void {
    try {
      const { level, warnings } = parseLevel(this.text, "untitled");
      const cells = unreachableCells(level);
      this.#level = level;
      this.#error = undefined;
      this.#unreachable = cells;
      this.#warnings = cells.length > 0
        ? [...warnings, describeUnreachable(level, cells)]
        : warnings;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      [this.#error, this.#warnings, this.#unreachable] = [
        error.message.replace("untitled", () => this.#level.name),
        [],
        [],
      ];
    }
    this.onChange();
  }
}
