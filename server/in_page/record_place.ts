import type {
  Changes,
  FullRecord,
  RecordChange,
  Records,
  StoredRecord,
} from "../stores/records.ts";

/** Which records to read: the one with a key, or all below it. */
export interface Query {
  readonly key: readonly string[];
  readonly isPrefix: boolean;
  readonly withText: boolean;
}

/** Where a page keeps one kind of record. Other tabs may write there too. */
export interface RecordPlace {
  /** In the order of their keys. */
  read(query: Query): Promise<StoredRecord[]>;
  revision(): Promise<number>;
  /** Makes all the changes if the revision is still `seen`, and says whether it was. */
  commit(seen: number, revision: number, changes: readonly RecordChange[]): Promise<boolean>;
}

/** A place as a store's records. Plain http has no locks, so a write that another has overtaken is done again. */
export function recordsIn(place: RecordPlace): Records {
  let queue: Promise<unknown> = Promise.resolve();
  const read = <R>(key: readonly string[], isPrefix: boolean, withText: boolean): Promise<R[]> =>
    place.read({ key, isPrefix, withText }) as Promise<R[]>;
  const write = async <T>(action: (changes: Changes) => T | Promise<T>): Promise<T> => {
    for (;;) {
      const seen = await place.revision();
      const revision = Math.max(seen + 1, Date.now());
      const changes: RecordChange[] = [];
      const result = await action({
        revision,
        put: (key, head, text) =>
          changes.push({ key, head: JSON.parse(JSON.stringify(head)), text }),
        remove: (key) => changes.push({ key }),
      });
      if (await place.commit(seen, revision, changes)) return result;
    }
  };
  return {
    get: async <Head>(key: readonly string[]) =>
      (await read<StoredRecord<Head>>(key, false, false))[0],
    getWithText: async <Head>(key: readonly string[]) =>
      (await read<FullRecord<Head>>(key, false, true))[0],
    list: (prefix) => read(prefix, true, false),
    listWithText: (prefix) => read(prefix, true, true),
    revision: () => place.revision(),
    write(action) {
      const written = queue.then(() => write(action));
      queue = written.catch(() => {});
      return written;
    },
  };
}
