import type { Records } from "./records.ts";

/** Merges what has been checked, and gives what the user should know about that. */
export type Merge<Stores> = (stores: Stores) => Promise<readonly (string | false | undefined)[]>;

/** All that is particular to one kind of stored thing. `Stores` are the stores that it uses. */
export interface StoredKind<Store, Stores> {
  /** Its store, which has its rule for merging. */
  readonly Store: new (records: Records) => Store;
  /** Its fields of an export. */
  exported(stores: Stores): Promise<object>;
  /** Checks those fields, and changes nothing. */
  check(data: unknown, source: string): Merge<Stores> | Promise<Merge<Stores>>;
  /** What a true export holds of it, as in "3 scores". */
  describe(data: unknown): readonly (string | false)[];
}
