import * as v from "valibot";
import { count } from "../../model/base/text.ts";
import type { StoredKind } from "./kind.ts";
import type { LevelStore } from "./levels.ts";
import { addTo, type Changes, latestFirst, type Records } from "./records.ts";
import { bodiless, taking, tokenIn } from "./route.ts";
import {
  AMOUNT,
  DATE,
  DOCUMENT,
  FLAG,
  listOf,
  objectOf,
  type StoredDocument,
  TOKEN,
  VERSIONED,
} from "./schema.ts";

/** A draft with nothing unsaved in it is kept only so that a reload finds it. */
const MAX_CLEAN_DRAFTS = 10;

/** A draft as one of its page's writes left it. */
export interface DraftVersion {
  readonly id: string;
  readonly serial: number;
}

/** What is, or was, in an editor. */
export interface StoredDraft extends DraftVersion {
  /** Whether it has no changes that would be lost with it. */
  readonly isClean: boolean;
  readonly date: string;
  readonly document: StoredDocument;
}

interface Head {
  readonly serial: number;
  readonly isClean: boolean;
  readonly date: string;
}

/** What is in the editors. Only one page ever writes to a draft's id, and counts its own writes. */
class DraftStore {
  readonly #records: Records;

  constructor(records: Records) {
    this.#records = records;
  }

  /** The latest first. */
  async list(): Promise<StoredDraft[]> {
    return latestFirst(await this.#records.listWithText<Head>([]))
      .map((record) => ({
        id: record.key[0],
        ...record.head,
        document: JSON.parse(record.text),
      }));
  }

  /** Stores a draft unless a later write has come first, and removes the one that it carries on. */
  save(
    id: string,
    head: Omit<Head, "date">,
    document: StoredDocument,
    replaces?: DraftVersion,
  ): Promise<void> {
    return this.#records.write(async (changes) => {
      const drafts = await this.#records.list<Head>([]);
      if (drafts.some(({ key, head: { serial } }) => key[0] === id && serial > head.serial)) return;
      changes.put([id], { date: new Date().toISOString(), ...head }, JSON.stringify(document));
      if (replaces && replaces.id !== id) await this.#removeIfUnchanged(changes, replaces);
      const clean = latestFirst(drafts).filter(({ key, head }) => head.isClean && key[0] !== id);
      for (const { key } of clean.slice(MAX_CLEAN_DRAFTS)) changes.remove(key);
    });
  }

  /** Adds another store's draft, unless this one has it as it is or later. */
  merge(id: string, head: Head, document: StoredDocument): Promise<void> {
    return addTo(this.#records, async (additions) => {
      const own = await this.#records.get<Head>([id]);
      if (!own || own.head.serial < head.serial) {
        additions.put([id], head, JSON.stringify(document));
      }
    });
  }

  /** Removes a draft, unless its page has written to it again. */
  remove(version: DraftVersion): Promise<void> {
    return this.#records.write((changes) => this.#removeIfUnchanged(changes, version));
  }

  async #removeIfUnchanged(changes: Changes, { id, serial }: DraftVersion): Promise<void> {
    const record = await this.#records.get<Head>([id]);
    if (record && record.head.serial <= serial) changes.remove(record.key);
  }
}

type Needed = { readonly drafts: DraftStore; readonly levels: LevelStore };

const STATE = { serial: AMOUNT, isClean: v.optional(FLAG, false) };

const EXPORTED = objectOf({
  drafts: listOf(objectOf({ id: TOKEN, ...STATE, date: DATE, document: DOCUMENT })),
  levels: listOf(DOCUMENT),
});

/** The editor's drafts. */
export const DRAFTS: StoredKind<DraftStore, Needed, v.InferOutput<typeof EXPORTED>> = {
  Store: DraftStore,
  schema: EXPORTED,
  exported: async ({ drafts }) => ({ drafts: await drafts.list() }),
  check(data) {
    const all = data;
    return async ({ drafts, levels }) => {
      for (const { id, document, ...head } of all.drafts.toReversed()) {
        // A draft of a saved level may replace that here too, where it has another revision.
        const { savedAs, savedRevision } = document;
        const theirs = all.levels.find(({ name, revision }) =>
          name === savedAs && revision === savedRevision
        );
        const own = typeof savedAs === "string" && await levels.get(savedAs);
        const isOfOwn = own && own.text === theirs?.text;
        await drafts.merge(
          id,
          head,
          isOfOwn ? { ...document, savedRevision: own.revision } : document,
        );
      }
      return [];
    };
  },
  describe(data) {
    const unsaved = data.drafts.filter(({ isClean }) => !isClean);
    return [count(unsaved.length, "unsaved draft")];
  },
};

/** Their routes. */
export const DRAFT_ROUTES = {
  "GET /api/drafts": bodiless(({ drafts }: Needed) => drafts.list()),
  "PUT /api/drafts/:id": taking(
    objectOf({
      ...STATE,
      document: VERSIONED,
      replaces: v.optional(objectOf({ id: TOKEN, serial: AMOUNT })),
    }),
    ({ drafts }: Needed, { document, replaces, ...state }, params) =>
      drafts.save(tokenIn(params, "id"), state, document, replaces),
  ),
  "DELETE /api/drafts/:id": taking(
    objectOf({ serial: AMOUNT }),
    ({ drafts }: Needed, { serial }, params) =>
      drafts.remove({ id: tokenIn(params, "id"), serial }),
  ),
};
