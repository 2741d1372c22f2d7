import { computed, type Signal, signal } from "@preact/signals";
import { InputError } from "../../../model/base/input_error.ts";
import { cleanName, graphemes, MAX_NAME_LENGTH } from "../../../model/base/text.ts";
import { type Level, openLevel } from "../../../model/levels/level.ts";
import { remarksOn, unreachableCells } from "../../../model/levels/remarks.ts";
import { parseLevel } from "../../../model/levels/text/reader.ts";
import { rewriteLevel } from "../../../model/levels/text/rewrite_level.ts";
import { formatLevel } from "../../../model/levels/text/writer.ts";
import { resized } from "./level_edits.ts";
import { LevelFile } from "./level_file.ts";

const MAX_UNDO = 500;

/** What is said to whoever adds a part of a puzzle to a level that is none. */
export const EXIT_FIRST = "Place the exit first. It makes the level a puzzle.";

/** What a draft's text says. */
interface Reading {
  readonly level: Level;
  readonly error?: string;
  readonly warnings: readonly string[];
  readonly unreachable: readonly number[];
}

/** A place to type in. */
type Field = "name" | "text";

interface Version {
  readonly text: string;
  readonly file: LevelFile;
}

/**
 * The level being edited. Its text is the truth: drawing rewrites the text, and undo restores it.
 * Its getters read signals, so a component that uses one follows it.
 */
export class Draft {
  readonly #history: Signal<{ readonly versions: readonly Version[]; readonly index: number }>;
  readonly #text = computed(() => this.#version.text);
  readonly #reading = computed(() => this.#read(this.#text.value));
  /** Why the last thing that was tried on it was not done, or what it cost. It goes with the next change. */
  readonly remark: Signal<string | undefined> = signal(undefined);
  readonly #overlong = signal<{ typed: string; inPlaceOf: string; file: LevelFile } | undefined>(
    undefined,
  );
  #lastGoodLevel = openLevel(20, 20);
  /** Where the last change was typed, if it was. */
  #typedIn: Field | undefined;
  /** The level from before a run of changes of size, and what was on its board after that. */
  #resizing: { level: Level; result: string } | undefined;

  constructor(text: string, file: LevelFile = new LevelFile()) {
    this.#history = signal({ versions: [{ text, file }], index: 0 });
  }

  get text(): string {
    return this.#text.value;
  }

  /** The level that the text is a version of. */
  get file(): LevelFile {
    return this.#version.file;
  }

  /** What the text describes, or last described if it now has an error. */
  get level(): Level {
    return this.#reading.value.level;
  }

  get error(): string | undefined {
    return this.#reading.value.error;
  }

  get warnings(): readonly string[] {
    return this.#reading.value.warnings;
  }

  /** The open cells that the snake can't get to. */
  get unreachable(): readonly number[] {
    return this.#reading.value.unreachable;
  }

  /** A name that has been typed, and is too long to go into the text. It stays until the name changes. */
  get overlongName(): string | undefined {
    const overlong = this.#overlong.value;
    const holds = overlong?.file === this.file && overlong.inPlaceOf === this.level.name;
    return holds ? overlong.typed : undefined;
  }

  /** Takes what is in the name field. A name that is too long is never cut, which could make it another level's. */
  rename(typed: string): void {
    const { level, file } = this;
    const fits = graphemes(typed.trim()).length <= MAX_NAME_LENGTH;
    this.#overlong.value = fits ? undefined : { typed, inPlaceOf: level.name, file };
    if (fits) this.draw({ ...level, name: cleanName(typed) || "untitled" }, "name");
  }

  /** Changes the size. What one change cuts off, the next brings back if it makes room again. */
  resize(width: number, height: number): void {
    const { name, wrap } = this.level;
    const { level } = this.#resizing?.result === boardOf(this.level) ? this.#resizing : this;
    const isAsBefore = width === level.width && height === level.height;
    const result = isAsBefore ? level : resized(level, width, height);
    this.draw({ ...result, name, wrap });
    this.#resizing = { level, result: boardOf(this.level) };
    if (this.level.width === width && this.level.height === height && hasCutOff(level, result)) {
      this.remark.value = "This size cuts off part of the level. Undo brings it back.";
    }
  }

  /** Whether there is a change to undo (-1) or to redo (1). */
  canTravel(by: -1 | 1): boolean {
    const { versions, index } = this.#history.value;
    return versions[index + by] !== undefined;
  }

  /** Undoes (-1) or redoes (1) a change. */
  travel(by: -1 | 1): void {
    if (!this.canTravel(by)) return;
    const { versions, index } = this.#history.value;
    this.#typedIn = undefined;
    this.remark.value = undefined;
    this.#history.value = { versions, index: index + by };
  }

  /** Replaces the text. A run of typing in one field is undone as one change. */
  write(text: string, typedIn?: Field): void {
    if (text === this.text) return;
    this.#lastGoodLevel = this.level;
    this.#add({ text, file: this.file }, typedIn);
  }

  /** Makes what is typed next a change of its own, so that undo stops at the present text. */
  endTyping(): void {
    this.#typedIn = undefined;
  }

  /** Starts on another level. `lastGood` is the text to show the board of, if this one has an error. */
  open(text: string, file: LevelFile, lastGood?: string): void {
    if (lastGood !== undefined) this.#lastGoodLevel = this.#read(lastGood).level;
    this.#add({ text, file });
  }

  /** Leaves nothing to undo. */
  forgetHistory(): void {
    this.#history.value = { versions: [this.#version], index: 0 };
  }

  /**
   * Rewrites the text to describe a level, and keeps the author's notes. While the text has an error
   * it does nothing: the lines that could not be read would be lost.
   */
  draw(level: Level, typedIn?: Field): void {
    if (this.error) return;
    const puzzle = level.puzzle?.length ? level.puzzle : undefined;
    const needsExit = puzzle || level.starts.some(({ length }) => length !== undefined);
    if (!needsExit || puzzle?.some(({ name }) => name === "exit")) {
      return this.write(rewriteLevel(this.text, { ...level, puzzle }), typedIn);
    }
    this.remark.value = this.level.puzzle
      ? "The other pieces and the snakes need the exit. Move it, or erase them first."
      : EXIT_FIRST;
  }

  #add(version: Version, typedIn?: Field): void {
    const { versions: old, index } = this.#history.value;
    const versions = [
      ...old.slice(0, typedIn && typedIn === this.#typedIn ? index : index + 1),
      version,
    ]
      .slice(-MAX_UNDO);
    this.#typedIn = typedIn;
    this.remark.value = undefined;
    this.#history.value = { versions, index: versions.length - 1 };
  }

  get #version(): Version {
    const { versions, index } = this.#history.value;
    return versions[index];
  }

  #read(text: string): Reading {
    try {
      const { level, warnings } = parseLevel(text, "untitled");
      const unreachable = unreachableCells(level);
      return { level, warnings: [...warnings, ...remarksOn(level, unreachable)], unreachable };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const level = this.#lastGoodLevel;
      const message = error.message.replace("untitled", () => level.name);
      return { level, error: message, warnings: [], unreachable: [] };
    }
  }
}

function boardOf(level: Level): string {
  return formatLevel({ ...level, name: "board", wrap: false });
}

function hasCutOff(before: Level, after: Level): boolean {
  const contents = (level: Level): string => boardOf(resized(level, before.width, before.height));
  return contents(before) !== contents(after);
}
