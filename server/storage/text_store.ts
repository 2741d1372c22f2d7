import type { BlobRef, Database } from "./database.ts";

interface Entry {
  readonly name: string;
  readonly text: BlobRef;
}

/** Named texts of any length: the user's levels, or the page's documents. */
export class TextStore {
  readonly #db: Database;
  readonly #prefix: string;

  /** `prefix` is the first part of its keys. */
  constructor(db: Database, prefix: string) {
    this.#db = db;
    this.#prefix = prefix;
  }

  async names(): Promise<string[]> {
    return (await this.#db.list<Entry>([this.#prefix])).map((entry) => entry.name);
  }

  async get(name: string): Promise<string | undefined> {
    for (let lastId = "";;) {
      const entry = await this.#db.get<Entry>([this.#prefix, name]);
      if (!entry || entry.text.id === lastId) return undefined;
      const text = await this.#db.getBlob(entry.text);
      if (text !== undefined) return text;
      // It was replaced between the two reads.
      lastId = entry.text.id;
    }
  }

  /** Every name with its text. */
  async all(): Promise<[name: string, text: string][]> {
    const pairs: [string, string][] = [];
    for (const name of await this.names()) {
      const text = await this.get(name);
      if (text !== undefined) pairs.push([name, text]);
    }
    return pairs;
  }

  /** Replaces a text; undefined removes it. */
  async set(name: string, text: string | undefined): Promise<void> {
    const entry = text === undefined ? undefined : { name, text: await this.#db.putBlob(text) };
    const { before } = await this.#db.update<Entry>([this.#prefix, name], () => entry);
    if (before) await this.#db.deleteBlob(before.text);
  }
}
