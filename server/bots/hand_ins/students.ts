// Who handed in what, from the names that Canvas, Moodle and GitHub Classroom give to files and folders.
import { basename, dirname, join, resolve } from "@std/path";
import { InputError } from "../../../model/base/input_error.ts";
import { printable } from "../../../model/base/text.ts";
import { fileProblem } from "../../system/files.ts";
import { Interrupted } from "../../system/signals.ts";
import { type BotSpec, SOURCE_ENDING } from "../bot_spec.ts";
import type { Help } from "./helpers.ts";
import { CLUTTER, neighboursOf } from "./sources.ts";
import { TooLargeError, type WorkingCopy } from "./working_copy.ts";

const CANVAS = /^(?<name>.+?)(?:_late)?_(?<id>\d+)_(?:\d+_(?<file>.+)|(?:text|link)\.html)$/i;
const MOODLE = /^(?<name>.+)_(?<id>\d+)_assignsubmission_[a-z]+(?:_(?<file>.*))?$/;

/** Canvas numbers a file that is handed in again. */
const LATER_TRY = /-(\d+)(?=\.\w+$)/;

/** One file or folder of a student's. */
interface Part {
  readonly path: string;
  readonly name: string;
  readonly id?: string;
  /** What the student called it. A folder that is all of a hand-in has no such name. */
  readonly file: string;
  /** Of two tries at one file, the higher counts. */
  readonly attempt: number;
  /** The copy of a loose source file, beside the sources that it may use. */
  readonly looseCopy?: string;
}

/** Finds who helps whom among some loose files. */
export type HelpFinder = (files: readonly string[]) => Promise<Help[]>;

/** Each student in a class's download, a zip or a folder, as a hand-in within `copy`. */
export async function classIn(
  download: string,
  copy: WorkingCopy,
  findHelp: HelpFinder,
): Promise<BotSpec[]> {
  try {
    const top = Deno.statSync(download).isDirectory ? resolve(download) : copy.unzip(download);
    const paths = entriesOf(withoutWrapper(top));
    if (paths.length === 0) throw new InputError("holds no hand-in");
    const parts = withoutAssignment(paths.map(partAt));
    const help = await findHelp(parts.filter(({ id }) => id === undefined).map(({ path }) => path));
    const own: Part[] = [];
    for (const part of parts.filter(({ path }) => !help.some(({ helper }) => helper === path))) {
      own.push(await withLooseCopy(part, copy));
    }
    return handInsOf(own, copy);
  } catch (error) {
    if (error instanceof Interrupted) throw error;
    const problem = error instanceof InputError ? `this ${error.message}` : fileProblem(error);
    throw new InputError(`${printable(download)}: ${problem}.`);
  }
}

/**
 * Bots as they were named, but with the files of one student made one hand-in, and a zip unpacked. What a
 * system or a bot has left among them goes, and so does a helper. One that has a `NAME=` stays as it is.
 */
export async function entrantsAmong(
  bots: readonly BotSpec[],
  copy: WorkingCopy,
  findHelp: HelpFinder,
): Promise<BotSpec[]> {
  const pathOf = (bot: BotSpec): string | undefined =>
    "handIn" in bot && bot.name === basename(bot.handIn).replace(SOURCE_ENDING, "")
      ? bot.handIn
      : undefined;
  const isPacked = (path: string): boolean =>
    /\.zip$/i.test(path) || isFromPlatform(basename(path));
  const kept = bots.filter((bot) =>
    bots.length === 1 || !pathOf(bot) || !isLeftBehind(basename(pathOf(bot)!))
  );
  const packed = kept.map(pathOf).filter((path): path is string =>
    path !== undefined && isPacked(path)
  );
  const unpacked = kept.filter((bot) => !packed.includes(pathOf(bot)!));
  const help = await findHelp(unpacked.flatMap((bot) => pathOf(bot) ?? []));
  const others = unpacked.filter((bot) => !help.some(({ helper }) => helper === pathOf(bot)));
  try {
    return [...handInsOf(packed.map(partAt), copy), ...others];
  } catch (error) {
    throw error instanceof TooLargeError ? new InputError(`this class ${error.message}.`) : error;
  }
}

function isLeftBehind(name: string): boolean {
  return CLUTTER.test(name) || /\.(log|class|pyc)$/i.test(name) && !isFromPlatform(name);
}

function isFromPlatform(name: string): boolean {
  return CANVAS.test(name) || MOODLE.test(name);
}

function entriesOf(folder: string): string[] {
  const names = [...Deno.readDirSync(folder)].map(({ name }) => name);
  return names.filter((name) => !isLeftBehind(name)).sort().map((name) => join(folder, name));
}

/** A download may be one folder that holds the students'. */
function withoutWrapper(folder: string): string {
  const entries = entriesOf(folder);
  const [only, other] = entries.filter((path) => !isEmptyFolder(path));
  if (!only || other || isFromPlatform(basename(only)) || !Deno.statSync(only).isDirectory) {
    return folder;
  }
  const inside = entriesOf(only).map((path) => basename(path));
  const isOneStudent = inside.some((name) => /^(src|(main|bot|index)\.\w+)$/i.test(name));
  // Beside empty folders, only one that holds nothing but students is no student's own.
  const holdsStudents = entriesOf(only).every((path) =>
    isFromPlatform(basename(path)) || Deno.statSync(path).isDirectory
  );
  return isOneStudent || entries.length > 1 && (!holdsStudents || inside.length < 2)
    ? folder
    : withoutWrapper(only);
}

function isEmptyFolder(path: string): boolean {
  return Deno.statSync(path).isDirectory && entriesOf(path).length === 0;
}

function partAt(path: string): Part {
  const entry = basename(path);
  const moodle = MOODLE.exec(entry)?.groups;
  if (moodle) {
    return { path, name: moodle.name, id: moodle.id, file: moodle.file ?? "", attempt: 0 };
  }
  const canvas = CANVAS.exec(entry)?.groups;
  if (canvas) {
    const { name, id, file = entry } = canvas;
    return {
      path,
      name,
      id,
      file: file.replace(LATER_TRY, ""),
      attempt: Number(LATER_TRY.exec(file)?.[1] ?? 0),
    };
  }
  if (Deno.statSync(path).isDirectory) return { path, name: entry, file: "", attempt: 0 };
  return { path, name: entry.replace(/(?<=.)\.\w+$/, ""), file: entry, attempt: 0 };
}

/** GitHub Classroom calls each folder ASSIGNMENT-USER. The user is the name, and the whole is the id. */
function withoutAssignment(parts: readonly Part[]): readonly Part[] {
  const repositories = parts.filter(({ id, file }) => id === undefined && file === "");
  if (repositories.length < 2) return parts;
  let prefix = /^.*-/.exec(repositories[0].name)?.[0] ?? "";
  while (!repositories.every(({ name }) => name.startsWith(prefix) && name !== prefix)) {
    prefix = prefix.replace(/[^-]*-$/, "");
  }
  if (prefix === "") return parts;
  return parts.map((part) =>
    repositories.includes(part)
      ? { ...part, name: part.name.slice(prefix.length), id: part.name }
      : part
  );
}

/** A loose file of a class runs as it would if it were named by itself. */
async function withLooseCopy(part: Part, copy: WorkingCopy): Promise<Part> {
  const neighbours = part.id === undefined ? await neighboursOf(part.path) : [];
  if (neighbours.length === 0) return part;
  return { ...part, looseCopy: copy.addBeside(part.path, neighbours) };
}

function handInsOf(parts: readonly Part[], copy: WorkingCopy): BotSpec[] {
  const byStudent = new Map<string, Part[]>();
  for (const part of parts) {
    const student = `${part.id} ${part.name}`;
    byStudent.set(student, [...byStudent.get(student) ?? [], part]);
  }
  return [...byStudent.values()].map((own) => {
    const [{ name, id }] = own;
    const programs = own.filter(({ file }) =>
      /^$|\.(zip|jar)$/i.test(file) || SOURCE_ENDING.test(file)
    );
    const looseCopy = programs.length === 1 ? programs[0].looseCopy : undefined;
    const folder = looseCopy ? dirname(looseCopy) : copy.newFolder();
    const toAdd = looseCopy ? own.filter((part) => part !== programs[0]) : own;
    try {
      const isReplaced = ({ file, attempt }: Part): boolean =>
        own.some((other) => other.file === file && other.attempt > attempt);
      for (const { path, file } of toAdd.filter((part) => !isReplaced(part))) {
        copy.add(path, join(folder, file));
      }
      return { name, id, handIn: looseCopy ?? folder, isCopy: true };
    } catch (error) {
      if (error instanceof TooLargeError) {
        throw new TooLargeError(`${error.message}. It is reached at ${printable(name)}`);
      }
      const problem = error instanceof InputError
        ? `has a hand-in that ${error.message}`
        : `could not be read: ${fileProblem(error)}`;
      return { name, id, problem };
    }
  });
}
