import type { DraftVersion, StoredDocument, StoredDraft } from "../api/protocol.ts";
import type { Batch, Collection } from "../database/collection.ts";
import { dateOf } from "../database/record_table.ts";

/** A draft with nothing unsaved in it is kept only so that a reload finds it. */
const MAX_CLEAN_DRAFTS = 10;

interface Head {
  readonly serial: number;
  readonly isClean: boolean;
  readonly date?: string;
}

/** What is in the editors. Only one page ever writes to a draft's id, and counts its own writes. */
export class DraftStore {
  readonly #collection: Collection;

  constructor(collection: Collection) {
    this.#collection = collection;
  }

  /** The latest first. */
  async list(): Promise<StoredDraft[]> {
    return (await this.#collection.records.listWithText<Head>([]))
      .sort((a, b) => b.revision - a.revision)
      .map((record) => ({
        id: record.key[0],
        ...record.head,
        date: dateOf(record),
        document: JSON.parse(record.text),
      }));
  }

  /** Stores a draft unless a later write has come first, and removes the one that it carries on. */
  save(id: string, head: Head, document: StoredDocument, replaces?: DraftVersion): Promise<void> {
    return this.#collection.write(async (batch) => {
      const drafts = await this.#collection.records.list<Head>([]);
      if (drafts.some(({ key, head: { serial } }) => key[0] === id && serial > head.serial)) return;
      batch.put([id], { date: new Date().toISOString(), ...head }, JSON.stringify(document));
      if (replaces && replaces.id !== id) await this.#removeIfUnchanged(batch, replaces);
      const clean = drafts.filter(({ key, head }) => head.isClean && key[0] !== id)
        .sort((a, b) => b.revision - a.revision);
      for (const { key } of clean.slice(MAX_CLEAN_DRAFTS)) batch.remove(key);
    });
  }

  /** Adds another store's draft, unless this one has it as it is or later. */
  merge(id: string, head: Head, document: StoredDocument): Promise<void> {
    return this.#collection.add(async (additions) => {
      const own = await this.#collection.records.get<Head>([id]);
      if (!own || own.head.serial < head.serial) {
        additions.put([id], head, JSON.stringify(document));
      }
    });
  }

  /** Removes a draft, unless its page has written to it again. */
  remove(version: DraftVersion): Promise<void> {
    return this.#collection.write((batch) => this.#removeIfUnchanged(batch, version));
  }

  async #removeIfUnchanged(batch: Batch, { id, serial }: DraftVersion): Promise<void> {
    const record = await this.#collection.records.get<Head>([id]);
    if (record && record.head.serial <= serial) batch.remove(record.key);
  }
}
