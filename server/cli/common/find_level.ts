import { builtInLevel } from "../../../levels/catalog.ts";
import { levelNamed, sizeNamed, stemOfLevelPath } from "../../../levels/level_names.ts";
import { InputError } from "../../../model/base/input_error.ts";
import { hasLink } from "../../../model/base/link.ts";
import { printable } from "../../../model/base/text.ts";
import { type Level, openLevel, sameName } from "../../../model/levels/level.ts";
import type { Warn } from "../../../model/levels/text/lines.ts";
import { MAX_LEVEL_BYTES, parseLevel, sizeProblem } from "../../../model/levels/text/reader.ts";
import { readText, sourceName, STANDARD_STREAM } from "../../system/files.ts";
import type { Terminal } from "../text/terminal.ts";

/** The level that a LEVEL argument means: a file, a built-in, a size, or one of the user's. */
export async function findLevel(
  argument: string,
  terminal: Terminal,
  warn = warnOn(terminal),
): Promise<Level> {
  return await levelNamedBy(argument, terminal) ??
    levelIn(await readText(argument, MAX_LEVEL_BYTES), argument, warn);
}

/** What passes a level file's warnings to a terminal. */
export function warnOn(terminal: Terminal): Warn {
  return ({ message }) => terminal.warn(`warning: ${message}`);
}

/** The level that an argument names, or undefined if it is to be read as a file. */
export async function levelNamedBy(
  argument: string,
  terminal: Terminal,
): Promise<Level | undefined> {
  if (argument === STANDARD_STREAM || hasLink(argument)) return undefined;
  const onDisk = await Deno.stat(argument).catch(() => undefined);
  if (onDisk && !onDisk.isDirectory) return undefined;
  const level = await namedLevel(argument, terminal);
  if (level || onDisk || /[./\\]/.test(argument)) return level;
  throw new InputError(`${printable(argument)}: no such file or level. "snake levels" lists them.`);
}

/** The level in a file's text. */
export function levelIn(text: string, path: string, warn: Warn): Level {
  return parseLevel(text, sourceName(path), warn).level;
}

async function namedLevel(name: string, terminal: Terminal): Promise<Level | undefined> {
  const size = sizeNamed(name);
  if (size) {
    const problem = sizeProblem(...size);
    if (problem) throw new InputError(`${name}: ${problem}`);
    return openLevel(...size);
  }
  const stem = stemOfLevelPath(name);
  const shipped = stem && levelNamed(stem);
  if (shipped) terminal.warn(`${name} is not on disk; using the built-in level "${stem}".`);
  // Opening the data takes time, and nothing in it comes before the catalog.
  if (shipped || builtInLevel(name)) return shipped || levelNamed(name);
  const saved = await (await import("./with_storage.ts")).savedLevels(terminal);
  return levelNamed(name, saved.find((level) => sameName(level.name, name))) ??
    (await import("../../../levels/puzzles/chapters.ts")).builtInPuzzle(name)?.level;
}
