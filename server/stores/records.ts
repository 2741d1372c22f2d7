// What a store needs of the place where it keeps things.

/** A stored thing: a small head that is cheap to list, and a text of any length that is read apart. */
export interface StoredRecord<Head = object> {
  readonly key: readonly string[];
  /** Rises with every change to it. */
  readonly revision: number;
  readonly head: Head;
}

/** A record with its text. */
export interface FullRecord<Head = object> extends StoredRecord<Head> {
  readonly text: string;
}

/** The changes of one write. Put before removing, so that a write cut short loses nothing. */
export interface Changes {
  /** The revision that the changed records get. */
  readonly revision: number;
  /** With no text, the record keeps the one that it has. */
  put(key: readonly string[], head: object, text?: string): void;
  remove(key: readonly string[]): void;
}

/** A record's new state. With no `head` it is removed, and with no `text` it keeps the one it has. */
export interface RecordChange {
  readonly key: readonly string[];
  readonly head?: object;
  readonly text?: string;
}

/** The changes of an import, which removes nothing. */
export type Additions = Omit<Changes, "remove">;

/** The records of one kind of thing. */
export interface Records {
  get<Head>(key: readonly string[]): Promise<StoredRecord<Head> | undefined>;
  getWithText<Head>(key: readonly string[]): Promise<FullRecord<Head> | undefined>;
  /** Those whose keys start with `prefix`, in the order of their keys. */
  list<Head>(prefix: readonly string[]): Promise<StoredRecord<Head>[]>;
  listWithText<Head>(prefix: readonly string[]): Promise<FullRecord<Head>[]>;
  /** A number that rises with every change, whoever makes it. */
  revision(): Promise<number>;
  /** Stores the changes that an action asks for. If another writer comes between, it runs again, so it must do nothing else. */
  write<T>(action: (changes: Changes) => T | Promise<T>): Promise<T>;
}

/** Writes for an import, which removes nothing. */
export function addTo<T>(
  records: Records,
  action: (additions: Additions) => T | Promise<T>,
): Promise<T> {
  return records.write(({ revision, put }) => action({ revision, put }));
}

/** Sorts records, the latest first. */
export function latestFirst<R extends StoredRecord<unknown>>(records: R[]): R[] {
  return records.sort((a, b) => b.revision - a.revision);
}
