import type { GenericSchema } from "valibot";
import type { Records } from "./records.ts";

/** Merges what has been checked, and gives what the user should know about that. */
export type Merge<Stores> = (stores: Stores) => Promise<readonly (string | false | undefined)[]>;

/** All that is particular to one kind of stored thing. `Stores` are the stores that it uses, and `Data` its part of an export. */
export interface StoredKind<Store, Stores, Data> {
  /** Its store, which has its rule for merging. */
  readonly Store: new (records: Records) => Store;
  /** Its fields of an export. */
  exported(stores: Stores): Promise<object>;
  /** Their shape. */
  readonly schema: GenericSchema<unknown, Data>;
  /** Checks what the shape does not show, and changes nothing. */
  check(data: Data, source: string): Merge<Stores> | Promise<Merge<Stores>>;
  /** What a true export holds of it, as in "3 scores". */
  describe(data: Data): readonly (string | false)[];
}
