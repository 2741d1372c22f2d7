// Records in IndexedDB. docs/formats.md describes the layout.
import { type IDBPDatabase, openDB } from "idb";
import { RULES_VERSION } from "../../model/game/rules.ts";
import { StorageError } from "../stores/errors.ts";
import type { RecordChange, StoredRecord } from "../stores/records.ts";
import type { Query, RecordPlace } from "./record_place.ts";

/** The changes so far to this layout or to a record's format. */
const FORMAT_CHANGES = 0;

/** It rises with those and with the rules, so that an older page keeps out. */
const VERSION = RULES_VERSION + FORMAT_CHANGES;
const STORES = ["heads", "texts", "revisions"];

/** Opens the database, and gives each kind's place. Throws a `StorageError`. */
export async function openIndexedPlaces(): Promise<(kind: string) => RecordPlace> {
  const db: IDBPDatabase = await explained(() =>
    openDB("snake", VERSION, {
      upgrade(older) {
        const missing = STORES.filter((name) => !older.objectStoreNames.contains(name));
        for (const name of missing) older.createObjectStore(name);
      },
      // A newer page wants it.
      blocking: () => db.close(),
    })
  );
  return (kind) => ({
    read: (query) => explained(() => read(db, kind, query)),
    revision: () => explained(async () => await db.get("revisions", kind) ?? 0),
    commit: (...input) => explained(() => commit(db, kind, ...input)),
  });
}

async function read(
  db: IDBPDatabase,
  kind: string,
  { key, isPrefix, withText }: Query,
): Promise<StoredRecord[]> {
  // An array sorts after every string.
  const range = isPrefix
    ? IDBKeyRange.bound([kind, ...key], [kind, ...key, []], true)
    : IDBKeyRange.only([kind, ...key]);
  const transaction = db.transaction(STORES);
  const [records, texts] = await Promise.all([
    transaction.objectStore("heads").getAll(range),
    withText && transaction.objectStore("texts").getAll(range),
    transaction.done,
  ]);
  return texts ? records.map((record, at) => ({ ...record, text: texts[at] })) : records;
}

async function commit(
  db: IDBPDatabase,
  kind: string,
  seen: number,
  revision: number,
  changes: readonly RecordChange[],
): Promise<boolean> {
  const transaction = db.transaction(STORES, "readwrite", { durability: "strict" });
  const [heads, texts, revisions] = STORES.map((name) => transaction.objectStore(name));
  const apply = async (): Promise<boolean> => {
    if ((await revisions.get(kind) ?? 0) !== seen) return false;
    for (const { key, head, text } of changes) {
      const id = [kind, ...key];
      await (head ? heads.put({ key, revision, head }, id) : heads.delete(id));
      await (head ? texts.put(text ?? await texts.get(id) ?? "", id) : texts.delete(id));
    }
    if (changes.length > 0) await revisions.put(revision, kind);
    return true;
  };
  const [isCommitted] = await Promise.all([apply(), transaction.done]);
  return isCommitted;
}

const CAUSES: Readonly<Record<string, string>> = {
  VersionError: "this browser holds the data of a newer Snake, which has been left untouched.",
  QuotaExceededError: "this browser has no room left.",
  InvalidStateError: "this browser has closed its storage. Reload the page.",
};

async function explained<T>(action: () => Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    throw new StorageError(
      CAUSES[(error as Error).name] ?? "this browser refuses to store anything.",
    );
  }
}
