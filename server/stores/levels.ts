import * as v from "valibot";
import { otherMeaningOf } from "../../levels/level_names.ts";
import { InputError, messageOf } from "../../model/base/input_error.ts";
import { adviceOnNames, count, printable } from "../../model/base/text.ts";
import { nameKey } from "../../model/levels/level.ts";
import { parseLevel } from "../../model/levels/text/reader.ts";
import { withName } from "../../model/levels/text/rewrite_level.ts";
import { parseWrittenLevel } from "../../model/levels/text/stored_level.ts";
import { ConflictError, found } from "./errors.ts";
import type { StoredKind } from "./kind.ts";
import { type Additions, addTo, latestFirst, type Records } from "./records.ts";
import { bodiless, taking, tokenIn } from "./route.ts";
import { AMOUNT, DATE, listOf, NAME, objectOf, TEXT, TOKEN } from "./schema.ts";

/** The version of a saved level. */
const LEVEL_VERSION = 2;

/** One of the player's levels. */
export interface SavedText {
  readonly name: string;
  readonly text: string;
  readonly revision: number;
}

/** The player's levels, and those that were deleted or replaced. */
export interface LevelList {
  readonly saved: readonly SavedText[];
  readonly removed: readonly { id: string; name: string; text: string; date: string }[];
}

interface Head {
  readonly name: string;
  /** When it was removed. */
  readonly date?: string;
}

/** The player's levels by name, and every one that was deleted or replaced. */
export class LevelStore {
  readonly #records: Records;

  constructor(records: Records) {
    this.#records = records;
  }

  async get(name: string): Promise<SavedText | undefined> {
    const records = this.#records;
    const record = await records.getWithText<Head>(["saved", nameKey(name)]);
    return record && { name: record.head.name, text: record.text, revision: record.revision };
  }

  async saved(): Promise<SavedText[]> {
    return (await this.#records.listWithText<Head>(["saved"]))
      .map((record) => ({
        name: record.head.name,
        text: record.text,
        revision: record.revision,
      }));
  }

  /** The latest first. */
  async removed(): Promise<LevelList["removed"]> {
    return latestFirst(await this.#records.listWithText<Head>(["removed"]))
      .map((record) => ({
        id: record.key[1],
        name: record.head.name,
        text: record.text,
        date: record.head.date!,
      }));
  }

  /**
   * Stores a level, and returns its revision. `seen` is the revision that the writer means to
   * replace, 0 for none, and any other that is there is a conflict. A writer that does not say
   * replaces whatever is there. What is replaced is kept among the removed levels.
   */
  save(name: string, text: string, seen?: number): Promise<number> {
    return this.#records.write((changes) => this.#saveTo(changes, name, text, seen));
  }

  async #saveTo(changes: Additions, name: string, text: string, seen?: number): Promise<number> {
    const old = await this.get(name);
    if (old?.text === text) return old.revision;
    if (old && seen !== undefined && seen !== old.revision) {
      throw new ConflictError(
        seen === 0
          ? `You already have a level called "${old.name}".`
          : `"${old.name}" has been saved again since you opened it.`,
      );
    }
    if (old) this.#keepRemoved(changes, old);
    changes.put(["saved", nameKey(name)], { name, version: LEVEL_VERSION }, text);
    return changes.revision;
  }

  /** Moves a level to the removed ones. */
  remove(name: string): Promise<void> {
    return this.#records.write(async (changes) => {
      const old = await this.get(name);
      if (!old) return;
      this.#keepRemoved(changes, old);
      changes.remove(["saved", nameKey(name)]);
    });
  }

  /** Brings back a removed level. One that has its name now is removed in its turn. */
  restore(id: string): Promise<SavedText | undefined> {
    return this.#records.write(async (changes) => {
      const records = this.#records;
      const removed = await records.getWithText<Head>(["removed", id]);
      if (!removed) return undefined;
      const { name } = removed.head;
      const text = removed.text;
      const revision = await this.#saveTo(changes, name, text);
      changes.remove(removed.key);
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
      await addTo(
        this.#records,
        (changes) => changes.put(key, { name, date, version: LEVEL_VERSION }, text),
      );
      ids.add(id);
    }
    for (const { text } of removed) kept.add(text);
    for (const { name, text } of saved) {
      const clash = await addTo(this.#records, async (changes) => {
        const present = await this.get(name);
        if (!present) await this.#saveTo(changes, name, text);
        if (!present || present.text === text) return undefined;
        if (!kept.has(text)) this.#keepRemoved(changes, { name, text });
        return present.name;
      });
      if (clash) clashes.push(clash);
    }
    return clashes;
  }

  /** Adds a text to the removed levels. */
  #keepRemoved(changes: Additions, { name, text }: Omit<SavedText, "revision">): void {
    const head = { name, date: new Date().toISOString(), version: LEVEL_VERSION };
    changes.put(["removed", crypto.randomUUID()], head, text);
  }
}

type Needed = { readonly levels: LevelStore };

const EXPORTED = objectOf({
  levels: listOf(objectOf({ text: TEXT })),
  removedLevels: listOf(objectOf({ id: TOKEN, name: NAME, text: TEXT, date: DATE })),
});

/** Saved levels. */
export const LEVELS: StoredKind<LevelStore, Needed, v.InferOutput<typeof EXPORTED>> = {
  Store: LevelStore,
  schema: EXPORTED,
  exported: async ({ levels }) => ({
    levels: await levels.saved(),
    removedLevels: await levels.removed(),
  }),
  check(data, source) {
    const { levels: texts, removedLevels } = data;
    const saved = texts.map(({ text }, index) => ({
      name: nameOf(text, `${source}, "levels" ${index + 1}`),
      text,
    }));
    return async ({ levels }) => {
      const clashes = (await levels.merge(saved, removedLevels)).map((name) => `"${name}"`).join(
        ", ",
      );
      return [
        clashes &&
        `${clashes} stayed as saved here. The other of that name can be restored in the editor, under Open.`,
        adviceOnNames(saved.map(({ name }) => name)),
      ];
    };
  },
  describe: (data) => [count(data.levels.length, "level")],
};

/** Their routes. */
export const LEVEL_ROUTES = {
  "GET /api/levels": bodiless(async ({ levels }: Needed) =>
    (await levels.saved()).map(({ text }) => text)
  ),
  "DELETE /api/levels": taking(
    objectOf({ name: TEXT }),
    ({ levels }: Needed, { name }) => levels.remove(name),
  ),
  "GET /api/saved-levels": bodiless(async ({ levels }: Needed): Promise<LevelList> => ({
    saved: await levels.saved(),
    removed: await levels.removed(),
  })),
  "PUT /api/saved-levels": taking(
    objectOf({ text: TEXT, seen: v.optional(AMOUNT) }),
    async ({ levels }: Needed, { text: written, seen }): Promise<SavedText> => {
      const { level } = parseLevel(written, "untitled");
      const { name } = level;
      const meaning = otherMeaningOf(name);
      if (meaning) throw new InputError(`"${name}" already means ${meaning}. Choose another name.`);
      const text = withName(written, level);
      return { name, text, revision: await levels.save(name, text, seen) };
    },
  ),
  "POST /api/saved-levels/removed/:id": bodiless(async ({ levels }: Needed, params) =>
    found(await levels.restore(tokenIn(params, "id")), "level")
  ),
};

function nameOf(text: string, source: string): string {
  try {
    return parseWrittenLevel(text, "untitled").name;
  } catch (error) {
    throw new InputError(`${printable(source)}: this is no level: ${messageOf(error)}`);
  }
}
