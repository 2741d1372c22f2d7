import { basename, dirname, join } from "@std/path";
import { unzipSync } from "fflate";
import { InputError } from "../../../model/base/input_error.ts";
import { grouped } from "../../../model/base/text.ts";
import { fileProblem } from "../../system/files.ts";
import { CLUTTER } from "./sources.ts";

/** The most that a class's hand-ins may come to, packed or unpacked. */
const MAX_BYTES = 500 * 2 ** 20;
const MAX_FILES = 100_000;

/** Zips within zips are unpacked to this depth. */
const MAX_NESTING = 2;

/** The hand-ins are past a limit. */
export class TooLargeError extends InputError {}

/** A temporary folder that hand-ins are copied and unpacked into. Nothing that they hold can land outside it. */
export class WorkingCopy {
  #root: string | undefined;
  #bytes = 0;
  #files = 0;

  /** Makes an empty folder in it. */
  newFolder(): string {
    this.#root ??= Deno.realPathSync(Deno.makeTempDirSync({ prefix: "snake-class-" }));
    return Deno.makeTempDirSync({ dir: this.#root });
  }

  /** Copies a file or a folder to a path in it. A zip becomes a folder, and a link within a folder is left out. */
  add(from: string, to: string, nesting = 0): void {
    if (Deno.statSync(from).isDirectory) {
      Deno.mkdirSync(to, { recursive: true });
      for (const { name, isSymlink } of Deno.readDirSync(from)) {
        if (!isSymlink && !CLUTTER.test(name)) this.add(join(from, name), join(to, name), nesting);
      }
    } else if (/\.zip$/i.test(from) && nesting < MAX_NESTING) {
      const unpacked = this.unzip(from);
      this.add(unpacked, to.replace(/\.zip$/i, ""), nesting + 1);
    } else if (this.#root && from.startsWith(this.#root)) Deno.renameSync(from, to);
    else this.#copyFile(from, to);
  }

  /** Copies a file, and some others beside it, into a new folder. Returns the first one's copy. */
  addBeside(file: string, others: readonly string[]): string {
    const folder = this.newFolder();
    for (const one of [file, ...others]) this.#copyFile(one, join(folder, basename(one)));
    return join(folder, basename(file));
  }

  /** Unpacks a zip into a new folder, and returns that. */
  unzip(path: string): string {
    if (Deno.statSync(path).size > MAX_BYTES) throw overLimit();
    const zip = Deno.readFileSync(path);
    const folder = this.newFolder();
    const isWanted = ({ name }: { name: string }): boolean =>
      !/[\\/]$/.test(name) && !partsOf(name).some((part) => CLUTTER.test(part));
    try {
      // The sizes are added up before anything is unpacked, and no file gets more room than it states.
      const sizes: number[] = [];
      const folders = new Set<string>();
      unzipSync(zip, {
        filter(entry) {
          if (isWanted(entry)) sizes.push(Math.max(entry.size, entry.originalSize));
          else folders.add(folderOf(entry.name));
          return false;
        },
      });
      this.#count(sizes.reduce((sum, size) => sum + size, 0), sizes.length + folders.size);
      // A student whose folder is empty still gets a row.
      for (const own of folders) Deno.mkdirSync(join(folder, own), { recursive: true });
      for (const [name, bytes] of Object.entries(unzipSync(zip, { filter: isWanted }))) {
        const file = join(folder, ...partsOf(name));
        Deno.mkdirSync(dirname(file), { recursive: true });
        Deno.writeFileSync(file, bytes);
      }
    } catch (error) {
      if (error instanceof TooLargeError) throw error;
      throw new InputError(`can't be unpacked: ${fileProblem(error)}`);
    }
    return folder;
  }

  /** Deletes it. */
  close(): void {
    if (this.#root) Deno.removeSync(this.#root, { recursive: true });
  }

  #copyFile(from: string, to: string): void {
    this.#count(Deno.statSync(from).size);
    Deno.writeFileSync(to, Deno.readFileSync(from));
  }

  #count(bytes: number, files = 1): void {
    if (this.#bytes + bytes > MAX_BYTES || this.#files + files > MAX_FILES) throw overLimit();
    this.#bytes += bytes;
    this.#files += files;
  }
}

function overLimit(): TooLargeError {
  return new TooLargeError(
    `is too large. The limit for a class is ${MAX_BYTES / 2 ** 20} MB and ${
      grouped(MAX_FILES)
    } files, unpacked`,
  );
}

/** The folder that a zip's entry is or lies in, as far as that is no clutter. */
function folderOf(name: string): string {
  const parts = partsOf(name);
  const clutter = parts.findIndex((part) => CLUTTER.test(part));
  return parts.slice(0, clutter < 0 ? undefined : clutter).join("/");
}

/** The folders and the file of a name in a zip, less any that would lead up or to a drive. */
function partsOf(name: string): string[] {
  return name.split(/[\\/]/).filter((part) => !/^\.{0,2}$/.test(part)).map((part) =>
    part.replaceAll(":", "_")
  );
}
