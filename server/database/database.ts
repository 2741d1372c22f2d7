import { DamageError } from "../stores/errors.ts";
import { exists } from "../system/files.ts";
import { checksum } from "./checksum.ts";
import { withRetries } from "./kv_errors.ts";

/** A key of the database. */
export type DatabaseKey = readonly (string | number)[];

/** A value to store, or with none, a key to delete. */
export interface Mutation {
  readonly key: DatabaseKey;
  readonly value?: unknown;
}

/** Below Deno KV's limits for one commit, of 1,000 mutations and 819,200 bytes. */
const COMMIT_LENGTH = 900;
const COMMIT_BYTES = 700_000;

/** The most keys that Deno KV reads at once, and the most entries that it lists at once. */
const READ_LENGTH = 10;
const LIST_LENGTH = 500;

const ENCODER = new TextEncoder();
const DECODER = new TextDecoder();

/**
 * Deno KV with JSON values, each stored as bytes with a checksum. Bytes are the one kind of value
 * that every version of Deno reads, and SQLite does not notice a changed byte inside a value.
 */
export class Database {
  #kv: Deno.Kv | undefined;
  /** Closing any handle on a file drops the locks that SQLite has on it, so these are never closed. */
  readonly #handles: Deno.FsFile[] = [];

  /** Opens or creates a file; ":memory:" keeps nothing. It can be opened again after closing. */
  async open(path: string): Promise<void> {
    this.#kv = await withRetries(() => Deno.openKv(path));
  }

  close(): void {
    this.#kv?.close();
    this.#kv = undefined;
  }

  /** Copies the open database at `path`, with its log. */
  async copy(path: string, to: string): Promise<void> {
    const file = await Deno.open(path);
    const block = new Uint8Array(1 << 20);
    this.#handles.push(file);
    await Deno.writeFile(to, block.subarray(0, 0));
    for (let read; (read = await file.read(block)) !== null;) {
      await Deno.writeFile(to, block.subarray(0, read), { append: true });
    }
    if (await exists(`${path}-wal`)) await Deno.copyFile(`${path}-wal`, `${to}-wal`);
  }

  /** Runs an action on Deno KV itself, for keys that are not stored this class's way. */
  raw<T>(action: (kv: Deno.Kv) => Promise<T>): Promise<T> {
    return withRetries(() => action(this.#kv!));
  }

  async get<T>(key: DatabaseKey): Promise<T | undefined> {
    return decode(await this.raw((kv) => kv.get(key)));
  }

  async getMany<T>(keys: readonly DatabaseKey[]): Promise<(T | undefined)[]> {
    const values: (T | undefined)[] = [];
    for (let start = 0; start < keys.length; start += READ_LENGTH) {
      const entries = await this.raw((kv) => kv.getMany(keys.slice(start, start + READ_LENGTH)));
      values.push(...entries.map(decode<T>));
    }
    return values;
  }

  /** Calls back with each key that starts with `prefix`, and its value, in order. */
  async forEach<T>(
    prefix: DatabaseKey,
    visit: (key: DatabaseKey, value: T) => void,
  ): Promise<void> {
    let cursor: string | undefined;
    await this.raw(async (kv) => {
      const entries = kv.list({ prefix }, { batchSize: LIST_LENGTH, cursor });
      for await (const entry of entries) {
        visit(entry.key as DatabaseKey, decode<T>(entry)!);
        cursor = entries.cursor;
      }
    });
  }

  /**
   * Makes changes in order. If there are too many for one commit it takes several, and the last of
   * them holds as many as fit.
   */
  async commit(mutations: readonly Mutation[]): Promise<void> {
    const commits: { key: DatabaseKey; bytes?: Uint8Array }[][] = [];
    let size = Infinity;
    for (const { key, value } of mutations.toReversed()) {
      const bytes = value === undefined ? undefined : encode(key, value);
      const cost = 3 * key.join("  ").length + (bytes?.length ?? 0);
      if (size + cost > COMMIT_BYTES || commits[0].length === COMMIT_LENGTH) {
        commits.unshift([]);
        size = 0;
      }
      commits[0].unshift({ key, bytes });
      size += cost;
    }
    for (const commit of commits) {
      await this.raw((kv) => {
        const atomic = kv.atomic();
        for (const { key, bytes } of commit) bytes ? atomic.set(key, bytes) : atomic.delete(key);
        return atomic.commit();
      });
    }
  }
}

/** A value as it is stored under a key: the checksum of both, a space, and its JSON. */
export function encode(key: DatabaseKey, value: unknown): Uint8Array {
  const json = JSON.stringify(value);
  return ENCODER.encode(`${checksum(JSON.stringify(key) + json)} ${json}`);
}

function decode<T>({ key, value, versionstamp }: Deno.KvEntryMaybe<unknown>): T | undefined {
  if (versionstamp === null) return undefined;
  const text = value instanceof Uint8Array ? DECODER.decode(value) : "";
  const space = text.indexOf(" ");
  const json = text.slice(space + 1);
  const isPlain = key.every((part) => typeof part !== "bigint");
  if (isPlain && text.slice(0, space) === String(checksum(JSON.stringify(key) + json))) {
    return JSON.parse(json);
  }
  throw new DamageError("a value is garbled");
}
