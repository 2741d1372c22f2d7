import type { RecordChange } from "../stores/records.ts";
import { dirname } from "@std/path";
import { printable } from "../../model/base/text.ts";
import { DiskFullError, newerFormatError } from "../stores/errors.ts";
import { fileStamp, isDiskFull, writeAll, writeWhole } from "../system/files.ts";
import { checksum } from "./checksum.ts";

const FORMAT = "snake-journal";
const VERSION = 1;

const NEWLINE = 10;
const BLOCK_BYTES = 1 << 20;
const HEADER_BYTES = 200;

/** A change, as a journal holds it. */
export interface JournalEntry extends RecordChange {
  readonly revision: number;
}

/** A journal's end. The id is new whenever the file is rewritten, and empty if it is garbled. */
export interface JournalEnd {
  readonly id: string;
  readonly size: number;
}

/** A backup file with a line for each change. A write costs only its own size. */
export class Journal {
  readonly path: string;
  #copy: { path: string; size: number } | undefined;

  constructor(path: string) {
    this.path = path;
  }

  /** Where the file ends, or undefined if there is none. */
  async end(): Promise<JournalEnd | undefined> {
    let file: Deno.FsFile;
    try {
      file = await Deno.open(this.path);
    } catch (error) {
      if (error instanceof Deno.errors.NotFound) return undefined;
      throw error;
    }
    try {
      const start = new Uint8Array(HEADER_BYTES);
      await file.read(start);
      const [, version, id = ""] = /^\{"format":"snake-journal","version":(\d+),"id":"(.*?)"/
        .exec(new TextDecoder().decode(start)) ?? [];
      if (Number(version) > VERSION) {
        throw newerFormatError(printable(this.path), Number(version), VERSION);
      }
      return { id, size: (await file.stat()).size };
    } finally {
      file.close();
    }
  }

  /** The changes from a byte offset on. `onFault` is given a name for each line that is not whole. */
  async *read(offset: number, onFault: (name: string) => void): AsyncGenerator<JournalEntry> {
    for await (const line of this.#lines(offset)) {
      if (line === "" || line.startsWith(`{"format":"${FORMAT}"`)) continue;
      const [, body, sum] = /^(.*),"sum":(\d+)\}$/s.exec(line) ?? [];
      if (body !== undefined && checksum(body) === Number(sum)) yield JSON.parse(line);
      else onFault(nameOfLine(line));
    }
  }

  /** Adds changes, syncs them to disk, and returns the bytes added. If it fails, it adds no part of them. */
  async append(changes: readonly JournalEntry[]): Promise<number> {
    const file = await Deno.open(this.path, { append: true });
    const { size } = await file.stat();
    try {
      const bytes = new TextEncoder().encode(changes.map(formatLine).join(""));
      await writeAll(file, bytes);
      await file.sync();
      return bytes.length;
    } catch (error) {
      await Deno.truncate(this.path, size).catch(() => {});
      throw error;
    } finally {
      file.close();
    }
  }

  /** Replaces the file with one that holds only these changes. */
  async rewrite(changes: AsyncIterable<JournalEntry>): Promise<JournalEnd> {
    const id = crypto.randomUUID();
    async function* pieces(): AsyncGenerator<string> {
      let piece = `${JSON.stringify({ format: FORMAT, version: VERSION, id })}\n`;
      for await (const change of changes) {
        piece += formatLine(change);
        if (piece.length < BLOCK_BYTES) continue;
        yield piece;
        piece = "";
      }
      yield piece;
    }
    await Deno.mkdir(dirname(this.path), { recursive: true });
    await writeWhole(this.path, pieces());
    return { id, size: (await Deno.stat(this.path)).size };
  }

  /** Copies the file to a name that is never overwritten, and returns that. */
  async keepCopy(): Promise<string> {
    const copy = this.path.replace(/\.jsonl$/, `-damaged-${fileStamp()}.jsonl`);
    const { size } = await Deno.stat(this.path);
    // A repair that fails for want of room is tried again and again.
    if (this.#copy?.size === size) return this.#copy.path;
    await Deno.copyFile(this.path, copy).catch(async (error) => {
      await Deno.remove(copy).catch(() => {});
      throw isDiskFull(error) ? new DiskFullError() : error;
    });
    this.#copy = { path: copy, size };
    return copy;
  }

  async *#lines(offset: number): AsyncGenerator<string> {
    const file = await Deno.open(this.path);
    const block = new Uint8Array(BLOCK_BYTES);
    const decoder = new TextDecoder();
    let line = "";
    try {
      await file.seek(offset, Deno.SeekMode.Start);
      for (let read; (read = await file.read(block)) !== null;) {
        let rest = block.subarray(0, read);
        for (let end; (end = rest.indexOf(NEWLINE)) >= 0; rest = rest.subarray(end + 1)) {
          yield line + decoder.decode(rest.subarray(0, end));
          line = "";
        }
        line += decoder.decode(rest, { stream: true });
      }
      // With no line end, the next change would be added to this line.
      if (line !== "") yield `${line}…`;
    } finally {
      file.close();
    }
  }
}

function formatLine({ key, revision, head, text }: JournalEntry): string {
  const body = JSON.stringify({ key, revision, head, text }).slice(0, -1);
  return `${body},"sum":${checksum(body)}}\n`;
}

/** What can still be told about a line: whose it is and its points, or else how it starts. */
function nameOfLine(line: string): string {
  const name = /"name":"([^"]{1,80})"/.exec(line)?.[1];
  const score = /"score":(\d+)/.exec(line)?.[1];
  const points = score === undefined ? "" : ` (${score} points)`;
  return printable(
    name === undefined ? `a line that starts ${line.slice(0, 40)}` : `"${name}"${points}`,
  );
}
