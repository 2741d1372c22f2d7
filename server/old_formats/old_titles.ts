import type { TableName } from "../../model/scores/table_id.ts";

/** A table's name as it is stored. An old one has no more than the id and the title. */
export type StoredTableName = Pick<TableName, "id" | "title"> & Partial<TableName>;

/**
 * A stored name, with any facts that it lacks read from its title. The rules are a guess, and a level
 * that is named like a mode is taken for that mode, so nothing is awarded on these facts alone.
 */
export function withFacts(stored: StoredTableName): TableName {
  if (stored.mode !== undefined) return stored as TableName;
  const [name, rest] = stored.title.split(" · ");
  const day = /^daily (\d{4}-\d\d-\d\d)$/.exec(name)?.[1];
  if (day) return { ...stored, mode: "daily", rules: rest ? 3 : 1, day };
  if (name === "campaign") return { ...stored, mode: "campaign", rules: rest ? 3 : 1 };
  return { ...stored, mode: "classic", rules: rest ? 2 : 1, level: name };
}
