// The one way in which a command writes a file that the user has named.
import { dirname, join, resolve } from "@std/path";
import { InputError } from "../../model/base/input_error.ts";
import { printable } from "../../model/base/text.ts";
import { REPLAY_FORMAT } from "../../model/replays/writer.ts";
import { dataDir } from "../storage/data_dir.ts";
import { isDataFile } from "../storage/data_folder.ts";
import {
  draftOf,
  STANDARD_STREAM,
  textOf,
  unwritable,
  writeAll,
  writeWhole,
} from "../system/files.ts";

/** A file's kind shows within so many bytes. A sheet's heading names every opponent. */
const START_BYTES = 1 << 20;

/** A kind of file that a command writes. */
export interface FileKind {
  /** What it is called, with its article. */
  readonly noun: string;
  /** How every file of this kind starts. */
  readonly start: RegExp;
  /** A closer look at one that starts so. It may throw for another kind. */
  isOwn?(bytes: Uint8Array): boolean;
}

/** The kind of the JSON files that start with a `format`. */
export function jsonKind(noun: string, format: string): FileKind {
  return { noun, start: new RegExp(String.raw`^\s*\{\s*"format"\s*:\s*"${format}"`) };
}

/** A recorded game. */
export const REPLAY_FILE = jsonKind("a replay", REPLAY_FORMAT);

/** A file to write. It replaces nothing but a file of its own kind. */
export class OutputFile {
  constructor(readonly path: string, readonly kind: FileKind) {}

  /** Whether it is stdout. */
  get isPiped(): boolean {
    return this.path === STANDARD_STREAM;
  }

  /** Throws an `InputError` if it could not be written. It changes nothing, so call it first. */
  async check(): Promise<void> {
    if (this.isPiped) return;
    const dir = dataDir();
    if (dir && await isDataFile(dir, this.path)) {
      throw this.#refusal("Snake keeps its own data there");
    }
    await this.#attempt(async () => {
      const existing = await this.#checkKind();
      if (existing && !existing.isFile) return;
      if (existing) (await Deno.open(this.path, { write: true })).close();
      const link = await Deno.readLink(this.path).catch(() => undefined);
      await tryWriting(link === undefined ? this.path : resolve(dirname(this.path), link));
    });
  }

  /** Writes all of it. */
  async write(content: string | Uint8Array): Promise<void> {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    if (this.isPiped) return await writeAll(Deno.stdout, bytes);
    await this.#attempt(async () => {
      await this.#checkKind();
      await writeWhole(this.path, bytes);
    });
  }

  /** Adds text at its end. */
  append(text: string): Promise<void> {
    return this.#attempt(() => Deno.writeTextFile(this.path, text, { append: true }));
  }

  /** Gives what is at the path. An empty file, a pipe and a device hold nothing to lose. */
  async #checkKind(): Promise<Deno.FileInfo | undefined> {
    const existing = await Deno.stat(this.path).catch(() => undefined);
    if (existing?.isDirectory) throw this.#refusal("this is a folder");
    if (!existing?.isFile || existing.size === 0) return existing;
    if (this.kind.start.test(await this.#start()) && await this.#isOwn()) return existing;
    throw this.#refusal(`this is not ${this.kind.noun}, so it was left as it is`);
  }

  async #isOwn(): Promise<boolean> {
    try {
      return this.kind.isOwn?.(await Deno.readFile(this.path)) ?? true;
    } catch {
      return false;
    }
  }

  async #start(): Promise<string> {
    const file = await Deno.open(this.path);
    const bytes = new Uint8Array(START_BYTES);
    const length = await file.read(bytes).finally(() => file.close());
    return await textOf(new Blob([bytes.subarray(0, length ?? 0)]));
  }

  #attempt(action: () => Promise<void>): Promise<void> {
    return action().catch((error) => {
      throw error instanceof InputError ? error : unwritable(this.path, error);
    });
  }

  #refusal(problem: string): InputError {
    return new InputError(`${printable(this.path)}: ${problem}. Name another place.`);
  }
}

/** The file that a flag names, if it names one, once it has been checked. */
export async function checkedOutput(
  path: string | undefined,
  kind: FileKind,
): Promise<OutputFile | undefined> {
  const file = path === undefined ? undefined : new OutputFile(path, kind);
  await file?.check();
  return file;
}

/** Throws an `InputError` unless a path is a folder that takes a new file of some name. */
export async function checkWritableFolder(dir: string, name = "snake"): Promise<void> {
  if (!(await Deno.stat(dir)).isDirectory) {
    throw new InputError(`${printable(dir)}: this is a file, and a folder is needed.`);
  }
  await tryWriting(join(dir, name)).catch((error) => {
    throw unwritable(dir, error);
  });
}

/** Only the system knows which names it takes. */
async function tryWriting(path: string): Promise<void> {
  const draft = draftOf(path);
  await Deno.writeFile(draft, new Uint8Array(), { createNew: true });
  await Deno.remove(draft);
}
