// All that is stored, as one JSON object. docs/formats.md describes it.
import { Fields } from "../../model/base/json.ts";
import { upgradedExport } from "../old_formats/upgrade.ts";
import type { Merge, StoredKind } from "../stores/kind.ts";
import { type DataStores, STORED_KINDS } from "../stores/kinds.ts";
import { checked, type StoredDocument } from "../stores/schema.ts";
import { SCORES, SCORES_FORMAT } from "../stores/scores/score_archive.ts";

/** The `format` of such an export. */
export const DATA_FORMAT = "snake-data";
const VERSION = 1;

/** Everything in the stores. */
export async function exportData(stores: DataStores): Promise<object> {
  const data = { format: DATA_FORMAT, version: VERSION };
  for (const kind of Object.values(STORED_KINDS)) Object.assign(data, await kind.exported(stores));
  return data;
}

/** Merges an export, of everything or of scores alone, once all of it has passed. Says what was done. */
export async function importData(
  json: unknown,
  source: string,
  stores: DataStores,
): Promise<string> {
  const fields = new Fields(json, source);
  if (fields.raw("format") === SCORES_FORMAT) return await importScores(json, source, stores);
  fields.expectFormat(DATA_FORMAT, VERSION);
  return await merge(
    Object.values(STORED_KINDS),
    upgradedExport(json as StoredDocument),
    source,
    stores,
  );
}

/** The same for an export that must be of scores alone. */
export async function importScores(
  json: unknown,
  source: string,
  stores: DataStores,
): Promise<string> {
  new Fields(json, source).expectFormat(SCORES_FORMAT, VERSION);
  return await merge([SCORES], json, source, stores);
}

/** What an export that was just made holds, as in "3 scores". */
export function describeData(data: object): string[] {
  const kinds: AnyKind[] = Object.values(STORED_KINDS);
  return kinds.flatMap((kind) => kind.describe(data)).filter((words) => words !== false);
}

type AnyKind = StoredKind<unknown, DataStores, unknown>;

async function merge(
  kinds: readonly AnyKind[],
  data: unknown,
  source: string,
  stores: DataStores,
): Promise<string> {
  const merges: Merge<DataStores>[] = [];
  const contents: (string | false)[] = [];
  for (const kind of kinds) {
    const own = checked(kind.schema, data, source);
    merges.push(await kind.check(own, source));
    contents.push(...kind.describe(own));
  }
  const remarks = [];
  for (const mergeInto of merges) remarks.push(...await mergeInto(stores));
  return [`Checked and merged ${contents.filter(Boolean).join(", ")}.`, ...remarks.filter(Boolean)]
    .join(" ");
}
