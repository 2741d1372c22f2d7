import { DamageError } from "../stores/errors.ts";
import type { StoredRecord } from "../stores/records.ts";
import type { Database, DatabaseKey, Mutation } from "./database.ts";
import type { JournalEntry } from "./journal.ts";

/** At up to six bytes of JSON a character, this stays under KV's limit of 65,536 bytes a value. */
const CHUNK_LENGTH = 10_000;

/** A record, and where its text is: the revision that wrote it, and its number of chunks. */
interface TableRecord<Head = object> extends StoredRecord<Head> {
  readonly textAt: readonly [revision: number, chunks: number];
}

/** What applying some changes comes to. */
interface WritePlan {
  /** To commit. The records come last, so that each is stored only after its text. */
  readonly writes: Mutation[];
  /** To commit afterwards: the texts that no record refers to any more. */
  readonly leftovers: Mutation[];
  /** By how much the number of records changes. */
  readonly growth: number;
  /** The number of changes that were newer than what is stored. */
  readonly applied: number;
}

/** How one collection's records and their texts lie in the database. */
export class RecordTable {
  readonly #db: Database;
  readonly #name: string;

  constructor(db: Database, name: string) {
    this.#db = db;
    this.#name = name;
  }

  async get<Head>(key: readonly string[]): Promise<TableRecord<Head> | undefined> {
    const value = await this.#db.get<Omit<TableRecord<Head>, "key">>(this.#recordKey(key));
    return value && { key, ...value };
  }

  /** The records whose keys start with `prefix`. */
  async list<Head>(prefix: readonly string[]): Promise<TableRecord<Head>[]> {
    const records: TableRecord<Head>[] = [];
    await this.#db.forEach<Omit<TableRecord<Head>, "key">>(
      this.#recordKey(prefix),
      (key, value) => records.push({ key: key.slice(2).map(String), ...value }),
    );
    return records;
  }

  /** A record with its text. If it has changed since it was read, this is its new state, if any. */
  async withText<Head>(
    record: TableRecord<Head> | undefined,
  ): Promise<TableRecord<Head> & { text: string } | undefined> {
    if (!record) return undefined;
    const chunks = await this.#db.getMany<string>(this.#chunkKeys(record));
    if (!chunks.includes(undefined)) return { ...record, text: chunks.join("") };
    const now = await this.get<Head>(record.key);
    if (now?.textAt[0] === record.textAt[0]) throw new DamageError("a text is missing");
    return await this.withText(now);
  }

  /** The records whose keys start with `prefix`, with their texts. */
  async listWithText<Head>(
    prefix: readonly string[],
  ): Promise<(TableRecord<Head> & { text: string })[]> {
    const found = [];
    for (const record of await this.list<Head>(prefix)) {
      const full = await this.withText(record);
      if (full) found.push(full);
    }
    return found;
  }

  /** Works out how to apply changes. One that is older than its record is passed over. */
  async plan(changes: readonly JournalEntry[]): Promise<WritePlan> {
    const keys = changes.map(({ key }) => this.#recordKey(key));
    const stored = await this.#db.getMany<Omit<TableRecord, "key">>(keys);
    const latest = new Map<string, Omit<TableRecord, "key"> | undefined>();
    const chunks: Mutation[] = [];
    const records: Mutation[] = [];
    const leftovers: Mutation[] = [];
    let growth = 0;
    let applied = 0;
    for (const [index, { key, revision, head, text }] of changes.entries()) {
      const id = JSON.stringify(key);
      const old = latest.has(id) ? latest.get(id) : stored[index];
      const textAt = text === undefined
        ? old?.textAt
        : [revision, Math.ceil(text.length / CHUNK_LENGTH)] as const;
      const value = head && textAt && { revision, head, textAt };
      if (old ? revision < old.revision : !value) continue;
      if (old && old.textAt[0] !== value?.textAt[0]) {
        for (const chunk of this.#chunkKeys({ key, ...old })) leftovers.push({ key: chunk });
      }
      if (value && text !== undefined) {
        this.#chunkKeys({ key, ...value }).forEach((chunk, i) =>
          chunks.push({ key: chunk, value: text.slice(i * CHUNK_LENGTH, (i + 1) * CHUNK_LENGTH) })
        );
      }
      records.push({ key: keys[index], value });
      latest.set(id, value);
      growth += Number(!!value) - Number(!!old);
      if (revision !== old?.revision) applied++;
    }
    return { writes: [...chunks, ...records], leftovers, growth, applied };
  }

  /** Reads every value, and counts the records and those of them that lack a part of their text. */
  async survey(): Promise<{ count: number; incomplete: number }> {
    const records = await this.list([]);
    const chunks = new Set<string>();
    await this.#db.forEach(["texts", this.#name], (key) => chunks.add(String(key)));
    const isIncomplete = (record: TableRecord<unknown>): boolean =>
      this.#chunkKeys(record).some((key) => !chunks.has(String(key)));
    return { count: records.length, incomplete: records.filter(isIncomplete).length };
  }

  #recordKey(key: readonly string[]): DatabaseKey {
    return ["records", this.#name, ...key];
  }

  #chunkKeys({ key, textAt: [revision, length] }: TableRecord<unknown>): DatabaseKey[] {
    return Array.from({ length }, (_, index) => ["texts", this.#name, ...key, revision, index]);
  }
}
