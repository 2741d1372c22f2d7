import { join } from "@std/path";
import type { Level } from "../../model/level.ts";
import { parseLevel } from "../../model/level_reader.ts";
import { dataDir } from "../data_dir.ts";
import { exists } from "../files.ts";
import { DATABASE_FILE, openStorage, type Storage } from "../storage/storage.ts";
import type { Terminal } from "./terminal.ts";

/** Opens the user's data for the length of an action, and passes on any notices. */
export async function withStorage<T>(
  terminal: Terminal,
  action: (storage: Storage) => Promise<T>,
): Promise<T> {
  const storage = await openStorage(dataDir());
  try {
    for (const notice of storage.notices) terminal.warn(notice);
    return await action(storage);
  } finally {
    storage.close();
  }
}

/** The user's own levels. Looking creates nothing. */
export async function savedLevels(terminal: Terminal): Promise<Level[]> {
  const dir = dataDir();
  if (!dir || !await exists(join(dir, DATABASE_FILE))) return [];
  return await withStorage(
    terminal,
    async ({ levels }) => (await levels.all()).map(([, text]) => parseLevel(text, "level").level),
  );
}
