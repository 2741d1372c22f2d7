import { join } from "@std/path";
import { printable } from "../../model/text.ts";
import { exists, fileProblem, fileStamp } from "../files.ts";
import { runningOrigin } from "../running.ts";
import { Backups, type Stores } from "./backups.ts";
import { Database, DATABASE_FORMAT } from "./database.ts";
import { DamageError, StorageError } from "./errors.ts";
import { ScoreStore } from "./score_store.ts";
import { checkDatabaseFile } from "./sqlite_check.ts";
import { TextStore } from "./text_store.ts";

/** The name of the database in the data folder. */
export const DATABASE_FILE = "snake.db";

/** All of the user's data, open. */
export interface Storage extends Stores {
  /** Undefined when nothing is being kept. */
  readonly backups: Backups | undefined;
  /** What the user should be told about their data. */
  readonly notices: string[];
  close(): void;
}

/** Opens the data in a folder, recovering from damage. Throws a `StorageError` if it can't. */
export async function openStorage(dir: string | undefined): Promise<Storage> {
  if (!dir) throw new StorageError("there is no home folder to keep data in. Set SNAKE_DATA_DIR.");
  const path = join(dir, DATABASE_FILE);
  try {
    await Deno.mkdir(dir, { recursive: true });
    await Deno.remove(await Deno.makeTempFile({ dir }));
    try {
      return await open(dir, path);
    } catch (error) {
      if (!(error instanceof DamageError)) throw error;
      // A running game would go on saving to the file that was set aside.
      if (await runningOrigin(dir)) {
        throw new StorageError(
          "the database is damaged. Quit the running game, and start it again to repair it.",
        );
      }
      const aside = await setAside(dir, path), storage = await open(dir, path);
      storage.notices.unshift(
        `The database was damaged (${
          printable(error.message)
        }). It has been set aside as ${aside}.`,
      );
      return storage;
    }
  } catch (error) {
    if (error instanceof StorageError) throw error;
    throw new StorageError(
      `the data folder ${printable(dir)} can't be used: ${fileProblem(error)}.`,
    );
  }
}

/** Like {@linkcode openStorage}, but falls back on memory, with a notice: the game must go on. */
export async function openStorageOrMemory(dir: string | undefined): Promise<Storage> {
  try {
    return await openStorage(dir);
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    const storage = assemble(await Database.open(":memory:"), undefined);
    storage.notices.push(`Scores aren't being kept: ${error.message}`);
    return storage;
  }
}

function assemble(db: Database, dir: string | undefined): Storage {
  const stores = {
    scores: new ScoreStore(db),
    levels: new TextStore(db, "levels"),
    documents: new TextStore(db, "documents"),
  };
  const backups = dir === undefined ? undefined : new Backups(dir, stores);
  return { ...stores, backups, notices: [], close: () => db.close() };
}

async function open(dir: string, path: string): Promise<Storage> {
  await checkDatabaseFile(path);
  const db = await Database.open(path), storage = assemble(db, dir);
  try {
    const format = await db.format();
    if (format !== undefined && format > DATABASE_FORMAT) {
      throw new StorageError(
        `${printable(path)} was written by a newer Snake (format ${format}; this one reads ` +
          `format ${DATABASE_FORMAT}). It has been left untouched.`,
      );
    }
    await db.verify();
    if (format === undefined) {
      // The mark comes last, so a restore that is interrupted starts again next time.
      storage.notices.push(...await storage.backups!.restore());
      await db.markFormat();
    }
    return storage;
  } catch (error) {
    db.close();
    throw error;
  }
}

async function setAside(dir: string, path: string): Promise<string> {
  const aside = join(dir, `damaged-${fileStamp()}.db`);
  for (const suffix of ["-wal", "-shm", ""]) {
    if (await exists(path + suffix)) await Deno.rename(path + suffix, aside + suffix);
  }
  return printable(aside);
}
