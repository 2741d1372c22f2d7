import { join } from "@std/path";
import { InputError } from "../../../model/base/input_error.ts";
import { cleanName, count, printable } from "../../../model/base/text.ts";
import { parseWrittenLevel } from "../../../model/levels/text/stored_level.ts";
import type { Folder } from "../../database/collection.ts";
import type { DataStores } from "../../stores/kinds.ts";
import type { LevelList } from "../../stores/levels.ts";
import type { StoredDocument } from "../../stores/schema.ts";
import { isShallow } from "../../stores/shallow_json.ts";
import { fileStamp } from "../../system/files.ts";
import { withoutExit, withUsablePortals } from "../level_texts.ts";
import { DOCUMENTS } from "./documents.ts";
import { oldBackupsIn, readOldBackups } from "./old_backups.ts";
import { noData, type OldData } from "./old_data.ts";
import { hasOldKeys, readOldDatabase } from "./old_database.ts";

/**
 * Merges any format 1 data, from the database and from its backups, into the stores. The old data is
 * put away only afterwards, and merging twice changes nothing, so it can be killed at any moment.
 */
export async function migrateFormat1(
  paths: { database: string; backups: string },
  { db, notify }: Folder,
  stores: DataStores,
): Promise<void> {
  const files = await oldBackupsIn(paths.backups);
  const hasKeys = await hasOldKeys(db);
  if (files.length === 0 && !hasKeys) return;
  const stored = hasKeys ? await readOldDatabase(db, paths.database) : { ...noData(), keys: [] };
  const backedUp = await readOldBackups(paths.backups, stored.scores);
  const { faults } = backedUp;

  await stores.scores.add([...stored.scores, ...backedUp.scores]);
  await mergeLevels(stored, backedUp, stores);
  await mergeDocuments(stored, backedUp, stores);

  const kept = join(paths.backups, `format-1-${fileStamp()}`);
  if (files.length > 0 || stored.faults.length > 0) await Deno.mkdir(kept, { recursive: true });
  if (stored.faults.length > 0) await db.copy(paths.database, join(kept, "snake.db"));
  for (const name of files) await Deno.rename(join(paths.backups, name), join(kept, name));
  await db.commit(stored.keys.map((key) => ({ key })));

  if (backedUp.scores.length > 0) notify("Your scores were restored from the automatic backup.");
  faults.push(...stored.faults);
  if (faults.length === 0) return;
  notify(
    `${count(faults.length, "older record")} could not be read: ${
      faults.slice(0, 10).join(", ")
    }. ` +
      `The old files are kept in ${printable(kept)}.`,
  );
}

/** Where the backup and the database differ, the backup's level is kept among the removed ones. */
async function mergeLevels(
  stored: OldData,
  backedUp: OldData,
  { levels }: DataStores,
): Promise<void> {
  const others: LevelList["removed"][number][] = [];
  for (const [key, old] of new Map([...backedUp.levels, ...stored.levels])) {
    const [text, other] = [old, backedUp.levels.get(key) ?? old].map(withoutExit).map(
      withUsablePortals,
    );
    const name = nameOfLevel(text);
    if (name === undefined) {
      (stored.levels.has(key) ? stored : backedUp).faults.push(`"${printable(key)}"`);
    } else await levels.save(name, text);
    if (other === text) continue;
    others.push({
      id: crypto.randomUUID(),
      name: name ?? key,
      text: other,
      date: new Date().toISOString(),
    });
  }
  await levels.merge([], others);
}

function nameOfLevel(text: string): string | undefined {
  try {
    return parseWrittenLevel(text, "untitled").name;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

async function mergeDocuments(
  stored: OldData,
  backedUp: OldData,
  stores: DataStores,
): Promise<void> {
  const lastName = stored.documents.get("last-name") ?? backedUp.documents.get("last-name");
  if (lastName !== undefined) await stores.settings.rememberName(cleanName(lastName), Date.now());
  for (const [name, store] of Object.entries(DOCUMENTS)) {
    const sources = [stored, backedUp].filter(({ documents }) => documents.has(name));
    // Progress only rises, so both are given. For the rest, the database's is the later.
    for (const { documents, faults } of name === "progress" ? sources : sources.slice(0, 1)) {
      const document = parseDocument(documents.get(name)!);
      if (document) await store(document, stores);
      else faults.push(`"${name}"`);
    }
  }
}

/** A document, less any field that is nested too deeply to be written out again. */
function parseDocument(text: string): StoredDocument | undefined {
  try {
    return Object.fromEntries(
      Object.entries(JSON.parse(text)).filter(([, value]) => isShallow(value)),
    );
  } catch {
    return undefined;
  }
}
