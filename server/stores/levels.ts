import { nameKey } from "../../model/levels/level.ts";
import { withoutExit } from "../../model/levels/text/stored_level.ts";
import type { LevelList, SavedText } from "../api/protocol.ts";
import type { Additions, Collection } from "../database/collection.ts";
import { dateOf } from "../database/record_table.ts";
import { ConflictError } from "./errors.ts";

const VERSION = 2;

interface Head {
  readonly name: string;
  /** When it was removed. */
  readonly date?: string;
  /** A level that was stored before there were puzzles has none. */
  readonly version?: typeof VERSION;
}

function textOf({ head, text }: { head: Head; text: string }): string {
  return head.version ? text : withoutExit(text);
}

/** The player's levels by name, and every one that was deleted or replaced. */
export class LevelStore {
  readonly #collection: Collection;

  constructor(collection: Collection) {
    this.#collection = collection;
  }

  async get(name: string): Promise<SavedText | undefined> {
    const { records } = this.#collection;
    const record = await records.withText(await records.get<Head>(["saved", nameKey(name)]));
    return record && { name: record.head.name, text: textOf(record), revision: record.revision };
  }

  async saved(): Promise<SavedText[]> {
    return (await this.#collection.records.listWithText<Head>(["saved"]))
      .map((record) => ({
        name: record.head.name,
        text: textOf(record),
        revision: record.revision,
      }));
  }

  /** The latest first. */
  async removed(): Promise<LevelList["removed"]> {
    return (await this.#collection.records.listWithText<Head>(["removed"]))
      .sort((a, b) => b.revision - a.revision)
      .map((record) => ({
        id: record.key[1],
        name: record.head.name,
        text: textOf(record),
        date: dateOf(record),
      }));
  }

  /**
   * Stores a level, and returns its revision. `seen` is the revision that the writer means to
   * replace, 0 for none, and any other that is there is a conflict. A writer that does not say
   * replaces whatever is there. What is replaced is kept among the removed levels.
   */
  save(name: string, text: string, seen?: number): Promise<number> {
    return this.#collection.write((batch) => this.saveTo(batch, name, text, seen));
  }

  /** The same, as a part of a write. */
  async saveTo(batch: Additions, name: string, text: string, seen?: number): Promise<number> {
    const old = await this.get(name);
    if (old?.text === text) return old.revision;
    if (old && seen !== undefined && seen !== old.revision) {
      throw new ConflictError(
        seen === 0
          ? `You already have a level called "${old.name}".`
          : `"${old.name}" has been saved again since you opened it.`,
      );
    }
    if (old) this.keepRemoved(batch, old);
    batch.put(["saved", nameKey(name)], { name, version: VERSION }, text);
    return batch.revision;
  }

  /** Moves a level to the removed ones. */
  remove(name: string): Promise<void> {
    return this.#collection.write(async (batch) => {
      const old = await this.get(name);
      if (!old) return;
      this.keepRemoved(batch, old);
      batch.remove(["saved", nameKey(name)]);
    });
  }

  /** Brings back a removed level. One that has its name now is removed in its turn. */
  restore(id: string): Promise<SavedText | undefined> {
    return this.#collection.write(async (batch) => {
      const { records } = this.#collection;
      const removed = await records.withText(await records.get<Head>(["removed", id]));
      if (!removed) return undefined;
      const { name } = removed.head;
      const text = textOf(removed);
      const revision = await this.saveTo(batch, name, text);
      batch.remove(removed.key);
      return { name, text, revision };
    });
  }

  /**
   * Merges in another store's levels. One whose name is taken here goes among the removed ones.
   * Returns the names of those.
   */
  async merge(
    saved: readonly Omit<SavedText, "revision">[],
    removed: LevelList["removed"],
  ): Promise<string[]> {
    const own = await this.removed();
    const clashes: string[] = [];
    const kept = new Set(own.map(({ text }) => text));
    const ids = new Set(own.map(({ id }) => id));
    // One write each, since a write does not see its own changes, and a file may repeat a name or an id.
    for (const { id, name, text, date } of removed.toReversed()) {
      if (kept.has(text)) continue;
      const key = ["removed", ids.has(id) ? crypto.randomUUID() : id];
      await this.#collection.add((batch) =>
        Promise.resolve(batch.put(key, { name, date, version: VERSION }, text))
      );
      ids.add(id);
    }
    for (const { text } of removed) kept.add(text);
    for (const { name, text } of saved) {
      await this.#collection.add(async (batch) => {
        const present = await this.get(name);
        if (!present) await this.saveTo(batch, name, text);
        if (!present || present.text === text) return;
        clashes.push(present.name);
        if (!kept.has(text)) this.keepRemoved(batch, { name, text });
      });
    }
    return clashes;
  }

  /** Adds a text to the removed levels. */
  keepRemoved(batch: Additions, { name, text }: Omit<SavedText, "revision">): void {
    const head = { name, date: new Date().toISOString(), version: VERSION };
    batch.put(["removed", crypto.randomUUID()], head, text);
  }
}
