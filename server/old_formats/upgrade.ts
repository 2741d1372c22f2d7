// The door that stored things come in by. Past it, everything is in its current format.
import type { KindName } from "../stores/kinds.ts";
import type { FullRecord, Records, StoredRecord } from "../stores/records.ts";
import type { StoredDocument } from "../stores/schema.ts";
import { upgradedDraft, withoutExit, withUsablePortals } from "./level_texts.ts";
import { type StoredTableName, withFacts } from "./old_titles.ts";

/** The fields of any head that have changed. */
interface OldHead {
  readonly date?: string;
  readonly version?: number;
  readonly name?: string;
  readonly recent?: readonly string[];
  readonly table?: StoredTableName;
}

type OldRecord = StoredRecord<OldHead>;

interface Upgrade {
  head(record: OldRecord): object;
  text?(record: FullRecord<OldHead>): string;
}

const UPGRADES: Partial<Record<KindName, Upgrade>> = {
  scores: {
    head({ key: [kind], head }) {
      if (kind === "title") return withFacts(head as StoredTableName);
      return head.table ? { ...head, table: withFacts(head.table) } : head;
    },
  },
  levels: {
    head: dated,
    text: ({ head, text }) => withUsablePortals(head.version ? text : withoutExit(text)),
  },
  games: { head: dated },
  drafts: { head: dated, text: ({ text }) => JSON.stringify(upgradedDraft(JSON.parse(text))) },
  settings: {
    head: ({ head }) => head.name && !head.recent ? { ...head, recent: [head.name] } : head,
  },
};

/** A kind's records, each in the current format as it is read. */
export function upgradedRecords(name: KindName, records: Records): Records {
  const upgrade = UPGRADES[name];
  if (!upgrade) return records;
  const current = <Head>(record: OldRecord): StoredRecord<Head> => ({
    ...record,
    head: upgrade.head(record) as Head,
  });
  const currentWithText = <Head>(record: FullRecord<OldHead>): FullRecord<Head> => ({
    ...current<Head>(record),
    text: upgrade.text?.(record) ?? record.text,
  });
  return {
    get: <Head>(key: readonly string[]) =>
      records.get<OldHead>(key).then((one) => one && current<Head>(one)),
    getWithText: <Head>(key: readonly string[]) =>
      records.getWithText<OldHead>(key).then((one) => one && currentWithText<Head>(one)),
    list: <Head>(prefix: readonly string[]) =>
      records.list<OldHead>(prefix).then((all) => all.map(current<Head>)),
    listWithText: <Head>(prefix: readonly string[]) =>
      records.listWithText<OldHead>(prefix).then((all) => all.map(currentWithText<Head>)),
    revision: () => records.revision(),
    write: (action) => records.write(action),
  };
}

/** An export with levels that open today. Whatever else is wrong with it is left for its schema to name. */
export function upgradedExport(data: StoredDocument): StoredDocument {
  if (!Array.isArray(data.levels)) return data;
  const levels = data.levels.map((level) =>
    typeof level?.text === "string" ? { ...level, text: withUsablePortals(level.text) } : level
  );
  return { ...data, levels };
}

/** A record with no date has its revision, which follows the clock. */
function dated({ head, revision }: OldRecord): OldHead {
  return { date: new Date(revision).toISOString(), ...head };
}
