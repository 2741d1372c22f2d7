import { join } from "@std/path";
import { parseJson } from "../../../model/base/json_text.ts";
import type { Level } from "../../../model/levels/level.ts";
import { parseWrittenLevel } from "../../../model/levels/text/stored_level.ts";
import { MAX_EXPORT_BYTES } from "../../api/protocol.ts";
import { dataDir } from "../../storage/data_dir.ts";
import { BACKUPS, DATABASE_FILE } from "../../storage/data_folder.ts";
import { Storage } from "../../storage/storage.ts";
import { StorageError } from "../../stores/errors.ts";
import { exists, readText, sourceName } from "../../system/files.ts";
import type { Terminal } from "../text/terminal.ts";

/** Opens the user's data for the length of an action, and passes on any notices. */
export async function withStorage<T>(
  terminal: Terminal,
  action: (storage: Storage) => Promise<T>,
): Promise<T> {
  const storage = await Storage.open(dataDir(), terminal.warn);
  try {
    return await storage.use(() => action(storage));
  } finally {
    await storage.close();
  }
}

/** The user's own levels. Where there is no data yet, looking creates none. */
export async function savedLevels(terminal: Terminal): Promise<Level[]> {
  const dir = dataDir();
  if (!dir || !await exists(join(dir, DATABASE_FILE)) && !await exists(join(dir, BACKUPS))) {
    return [];
  }
  return await withStorage(
    terminal,
    async ({ stores }) =>
      (await stores.levels.saved()).map(({ text }) => parseWrittenLevel(text, "untitled")),
  );
}

/** The data folder, for a command that would be pointless if its changes were not kept. */
export function writableDir({ dir }: Storage): string {
  if (dir === undefined) throw new StorageError("nothing was changed.");
  return dir;
}

/** The JSON of a file that is to be imported. */
export async function readExport(path: string): Promise<unknown> {
  const source = sourceName(path);
  return parseJson(await readText(path, MAX_EXPORT_BYTES), source);
}
