import { dirname } from "@std/path";
import { InputError, messageOf } from "../../model/base/input_error.ts";
import { hasLink, parseLink } from "../../model/base/link.ts";
import { printable, tooLarge } from "../../model/base/text.ts";

/** In place of a file, this means stdin or stdout. */
export const STANDARD_STREAM = "-";

/** What messages call a file that is read. */
export function sourceName(path: string): string {
  if (hasLink(path)) return "link";
  return path === STANDARD_STREAM ? "stdin" : path;
}

/** Why a file operation failed, in plain words. */
export function fileProblem(error: unknown): string {
  if (error instanceof Deno.errors.NotFound) return "no such file or folder";
  if (error instanceof Deno.errors.PermissionDenied) return "permission denied";
  if (isDiskFull(error)) return "the disk is full";
  return printable(messageOf(error).replace(/\.? \(os error \d+\).*/s, "").toLowerCase());
}

/** Whether an error is the system's, or SQLite's, way of saying that there is no room. */
export function isDiskFull(error: unknown): boolean {
  return /no space left|not enough space|disk is full|quota exceeded/i.test(
    messageOf(error),
  );
}

/** Whether anything is at this path. */
export async function exists(path: string): Promise<boolean> {
  return await Deno.stat(path).then(() => true, () => false);
}

/** A file's text, or a link's. Reading stops just past `limit`, so an endless stream is refused at once. */
export async function readText(path: string, limit: number): Promise<string> {
  if (hasLink(path)) return (await parseLink(path, limit)).text;
  const refusal = (problem: string): InputError =>
    new InputError(`${printable(sourceName(path))}: ${problem}.`);
  const chunks: BlobPart[] = [];
  let size = 0;
  let file: Deno.FsFile | undefined;
  try {
    if (path !== STANDARD_STREAM) {
      if ((await Deno.stat(path)).isDirectory) throw refusal("this is a folder, not a file");
      file = await Deno.open(path);
    }
    for (const buffer = new Uint8Array(65536);;) {
      const read = await (file ?? Deno.stdin).read(buffer);
      if (read === null) break;
      chunks.push(buffer.slice(0, read));
      size += read;
      if (size > limit) throw tooLarge(sourceName(path), limit);
    }
  } catch (error) {
    throw error instanceof InputError ? error : refusal(fileProblem(error));
  } finally {
    file?.close();
  }
  return await textOf(new Blob(chunks));
}

/** Bytes as text: UTF-16 after a byte-order mark, and otherwise UTF-8. */
export function textOf(bytes: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsText(bytes);
  });
}

/** Writes all of some bytes, where one write may take only a part. */
export async function writeAll(file: Pick<Deno.FsFile, "write">, bytes: Uint8Array): Promise<void> {
  while (bytes.length > 0) bytes = bytes.subarray(await file.write(bytes));
}

/** A new name beside a file, under which it is written until it is whole. */
export function draftOf(path: string): string {
  return `${path}.${crypto.randomUUID().slice(0, 8)}.tmp`;
}

/**
 * Writes a file through to the disk, so that a crash leaves the old text or the new, never a part.
 * One that it replaces keeps its permissions.
 */
export async function writeWhole(
  path: string,
  content: string | Uint8Array | AsyncIterable<string>,
): Promise<void> {
  const isWhole = typeof content === "string" || content instanceof Uint8Array;
  const draft = draftOf(path);
  const existing = await Deno.lstat(path).catch(() => undefined);
  // Renaming would replace a link, a pipe or a device instead of writing to it.
  const isDirect = existing !== undefined && !existing.isFile;
  try {
    const file = await Deno.open(isDirect ? path : draft, {
      write: true,
      create: true,
      truncate: true,
    });
    try {
      if (existing?.isFile && Deno.build.os !== "windows") await Deno.chmod(draft, existing.mode!);
      for await (const piece of isWhole ? [content] : content) {
        await writeAll(file, typeof piece === "string" ? new TextEncoder().encode(piece) : piece);
      }
      if (isDirect) return;
      await file.sync();
    } finally {
      file.close();
    }
    await Deno.rename(draft, path);
  } catch (error) {
    await Deno.remove(draft).catch(() => {});
    throw error;
  }
  await syncFolder(dirname(path));
}

/** Makes a rename durable. Windows can't open a folder, and needs no such step. */
async function syncFolder(path: string): Promise<void> {
  const folder = await Deno.open(path).catch(() => undefined);
  await folder?.sync().catch(() => {});
  folder?.close();
}

/** A unique piece of a file name that sorts by time and is legal on every system. */
export function fileStamp(): string {
  const time = new Date().toISOString().slice(0, 19).replaceAll(":", "");
  return `${time}-${crypto.randomUUID().slice(0, 4)}`;
}

/** A word in quotes, as this system's shell needs it. */
export function quotedForShell(path: string): string {
  return Deno.build.os === "windows"
    ? `"${path.replaceAll('"', '\\"')}"`
    : `'${path.replaceAll("'", `'\\''`)}'`;
}

/** The refusal of a file that can't be written. */
export function unwritable(path: string, error: unknown): InputError {
  return new InputError(`${printable(path)}: can't be written: ${fileProblem(error)}.`);
}

/** The names in a folder. One that is missing holds nothing. */
export async function namesIn(folder: string): Promise<string[]> {
  const names: string[] = [];
  try {
    for await (const { name } of Deno.readDir(folder)) names.push(name);
  } catch {
    return [];
  }
  return names;
}
