import { messageOf } from "../../model/input_error.ts";
import { DamageError, StorageError } from "./errors.ts";

/** The version of the layout of keys and values. docs/formats.md describes it. */
export const DATABASE_FORMAT = 1;

const FORMAT_KEY = ["format"];

/** At two bytes a UTF-16 unit, this stays under KV's limit of 65,536 bytes a value. */
const CHUNK_LENGTH = 30_000;

const PATIENCE_MS = 20_000;

/** Where a text of any length is kept. */
export interface BlobRef {
  readonly id: string;
  readonly chunks: number;
}

/** Deno KV made safe to share: checksummed JSON values, long texts, and retries under contention. */
export class Database {
  readonly #kv: Deno.Kv;

  private constructor(kv: Deno.Kv) {
    this.#kv = kv;
  }

  /** Opens or creates the file; ":memory:" keeps nothing. */
  static async open(path: string): Promise<Database> {
    return new Database(await patiently(() => Deno.openKv(path)));
  }

  close(): void {
    this.#kv.close();
  }

  /** The format that the database was written in, or undefined if it is new. */
  async format(): Promise<number | undefined> {
    const { value } = await patiently(() => this.#kv.get(FORMAT_KEY));
    if (value === null) return undefined;
    if (!Number.isInteger(value) || Number(value) < 1) {
      throw new DamageError("its format is garbled");
    }
    return Number(value);
  }

  /** Marks a new database as complete. */
  async markFormat(): Promise<void> {
    await patiently(() => this.#kv.set(FORMAT_KEY, DATABASE_FORMAT));
  }

  /** Reads every value, so that damage is found now and not in the middle of a save. */
  async verify(): Promise<void> {
    await patiently(async () => {
      for await (const entry of this.#kv.list({ prefix: [] })) {
        if (entry.key[0] !== FORMAT_KEY[0]) unseal(entry);
      }
    });
  }

  async get<T>(key: Deno.KvKey): Promise<T | undefined> {
    return unseal<T>(await patiently(() => this.#kv.get(key)));
  }

  /** The values whose keys start with `prefix`. */
  list<T>(prefix: Deno.KvKey): Promise<T[]> {
    return patiently(async () => {
      const values: T[] = [];
      for await (const entry of this.#kv.list({ prefix })) values.push(unseal<T>(entry)!);
      return values;
    });
  }

  /**
   * Replaces a value atomically, and returns the old and the new. Undefined means no value.
   * `change` runs again whenever another process gets in first.
   */
  update<T>(
    key: Deno.KvKey,
    change: (value: T | undefined) => T | undefined,
  ): Promise<{ before: T | undefined; after: T | undefined }> {
    return patiently(async () => {
      for (;;) {
        const entry = await this.#kv.get(key), before = unseal<T>(entry), after = change(before);
        const commit = this.#kv.atomic().check(entry);
        if (after === undefined) commit.delete(key);
        else commit.set(key, seal(key, after));
        if ((await commit.commit()).ok) return { before, after };
      }
    });
  }

  /** Stores a text under a new id. Write it before whatever refers to it, and a crash loses nothing. */
  async putBlob(text: string): Promise<BlobRef> {
    const ref = { id: crypto.randomUUID(), chunks: Math.ceil(text.length / CHUNK_LENGTH) };
    for (const [index, key] of chunkKeys(ref).entries()) {
      const chunk = text.slice(index * CHUNK_LENGTH, (index + 1) * CHUNK_LENGTH);
      await patiently(() => this.#kv.set(key, { sum: checksum(key, chunk), text: chunk }));
    }
    return ref;
  }

  /** A stored text, or undefined if it has been deleted. */
  async getBlob(ref: BlobRef): Promise<string | undefined> {
    let text = "";
    for (const key of chunkKeys(ref)) {
      const chunk = checked(await patiently(() => this.#kv.get(key)));
      if (chunk === undefined) return undefined;
      text += chunk;
    }
    return text;
  }

  async deleteBlob(ref: BlobRef): Promise<void> {
    for (const key of chunkKeys(ref)) await patiently(() => this.#kv.delete(key));
  }
}

function chunkKeys({ id, chunks }: BlobRef): Deno.KvKey[] {
  return Array.from({ length: chunks }, (_, index) => ["blobs", id, index]);
}

function seal(key: Deno.KvKey, value: unknown): { sum: number; text: string } {
  const text = JSON.stringify(value);
  return { sum: checksum(key, text), text };
}

function unseal<T>(entry: Deno.KvEntryMaybe<unknown>): T | undefined {
  const text = checked(entry);
  return text === undefined || entry.key[0] === "blobs" ? undefined : JSON.parse(text);
}

/** SQLite does not notice a changed byte inside a value, so each value carries a checksum. */
function checked({ key, value, versionstamp }: Deno.KvEntryMaybe<unknown>): string | undefined {
  if (versionstamp === null) return undefined;
  const { sum, text } = (value ?? {}) as { sum?: unknown; text?: unknown };
  if (typeof text === "string" && sum === checksum(key, text)) return text;
  throw new DamageError("a value is garbled");
}

/** FNV-1a over UTF-16 units. */
function checksum(key: Deno.KvKey, text: string): number {
  const all = `${key.join("/")}=${text}`;
  let sum = 0x811c9dc5;
  for (let i = 0; i < all.length; i++) sum = Math.imul(sum ^ all.charCodeAt(i), 0x01000193);
  return sum >>> 0;
}

/** Retries while another process holds the lock, and gives every other failure its meaning. */
async function patiently<T>(action: () => Promise<T>): Promise<T> {
  for (const deadline = Date.now() + PATIENCE_MS;;) {
    try {
      return await action();
    } catch (error) {
      if (error instanceof StorageError) throw error;
      const message = messageOf(error);
      // Two processes that create the file at once collide in Deno's own set-up.
      const isBusy = /locked|busy|already exists|duplicate column|UNIQUE constraint/i.test(message);
      if (isBusy && Date.now() < deadline) {
        await new Promise((resolve) => setTimeout(resolve, 2 + Math.random() * 20));
      } else if (
        isBusy || /readonly|unable to open|disk is full|I\/O|denied|os error/i.test(message)
      ) {
        throw new StorageError(`the database can't be used: ${message}`);
      } else {
        throw new DamageError(message);
      }
    }
  }
}
