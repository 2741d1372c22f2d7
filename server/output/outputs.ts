// All that one command writes, checked together before any of it is.
import { basename, dirname, resolve } from "@std/path";
import { InputError } from "../../model/base/input_error.ts";
import { printable } from "../../model/base/text.ts";
import { exists, fileProblem, namesIn } from "../system/files.ts";
import { checkWritableFolder, type OutputFile } from "./output_file.ts";

/** A folder that a command makes if it is missing, with the files that it may write there. */
export interface OutputFolder {
  readonly dir: string;
  readonly files: readonly OutputFile[];
}

/** Throws an `InputError` unless every one can be written, each to a place of its own. It changes nothing. */
export async function checkOutputs(
  loose: readonly OutputFile[],
  folders: readonly OutputFolder[],
): Promise<void> {
  const files = [...folders.flatMap(({ files }) => files), ...loose.filter((one) => !one.isPiped)];
  const made = folders.flatMap(({ dir }) => withAncestors(dir).map(placeOf));
  const taken = new Set(made);
  for (const { path } of files) {
    if (taken.has(placeOf(path))) {
      throw new InputError(`${printable(path)}: another output needs that name. Name another.`);
    }
    taken.add(placeOf(path));
  }

  for (const { dir, files } of folders) {
    await checkWritableFolder(await nearestExisting(dir));
    // A contest has thousands of files, and a new one in a folder that passed needs no look of its own.
    const present = new Set((await namesIn(dir)).map(folded));
    for (const file of files) if (present.has(folded(basename(file.path)))) await file.check();
  }
  for (const file of loose) {
    const dir = dirname(file.path);
    const isToBeMade = made.includes(placeOf(dir)) && !await exists(dir) &&
      !/[\\/]$/.test(file.path);
    if (isToBeMade) await checkWritableFolder(await nearestExisting(dir), basename(file.path));
    else await file.check();
  }
}

/** Makes the folders that are missing. */
export async function makeFolders(folders: readonly OutputFolder[]): Promise<void> {
  for (const { dir } of folders) {
    await Deno.mkdir(dir, { recursive: true }).catch((error) => {
      throw new InputError(`${printable(dir)}: can't be used as a folder: ${fileProblem(error)}.`);
    });
  }
}

/** Some file systems take no notice of case. */
function folded(name: string): string {
  return name.toLowerCase();
}

function placeOf(path: string): string {
  return folded(resolve(path));
}

function withAncestors(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...withAncestors(dirname(path))];
}

async function nearestExisting(path: string): Promise<string> {
  return await exists(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}
