import { join } from "@std/path";
import { printable } from "../../model/base/text.ts";
import { Collection, type Folder } from "../database/collection.ts";
import { Database, encode } from "../database/database.ts";
import { FolderLock } from "../database/folder_lock.ts";
import { Journal } from "../database/journal.ts";
import { probeDatabase } from "../database/panic_probe.ts";
import { migrateFormat1 } from "../old_formats/database_1/migration.ts";
import { upgradedRecords } from "../old_formats/upgrade.ts";
import { DamageError, DiskFullError, newerFormatError, StorageError } from "../stores/errors.ts";
import { type DataStores, forEachKind, type KindName, openStores } from "../stores/kinds.ts";
import { exists, fileProblem, isDiskFull } from "../system/files.ts";
import {
  BACKUPS,
  copyToTemporary,
  DATABASE_FILE,
  hasRoom,
  isReadOnly,
  removeTemporaryFiles,
  setAside,
} from "./data_folder.ts";
import { runningOrigin } from "./running.ts";

/** The version of the layout of keys and values. docs/formats.md describes it. */
const DATABASE_FORMAT = 2;

/** A database up to this size is read through as it is opened; a larger one would hold up a launch. */
const QUICK_CHECK_BYTES = 2 * 2 ** 20;

const FULL =
  "The disk is full. Your data is read from its backups, and nothing is saved until there is room.";

/** All of the user's data, open. */
export class Storage {
  readonly stores: DataStores;
  readonly lock: FolderLock;
  readonly #collections: Record<KindName, Collection>;
  /** The folder that changes are kept in. Undefined when nothing is being kept. */
  readonly dir: string | undefined;
  /** What the user should be told about their data. */
  readonly notices: string[] = [];
  readonly #folder: Folder;
  /** Where the files are: the data folder, a copy of a read-only one, or nowhere. */
  readonly #files: string | undefined;
  #isVerified = false;
  #repair: Promise<void> = Promise.resolve();

  private constructor(
    dir: string | undefined,
    files: string | undefined,
    warn: (text: string) => void,
  ) {
    const notify = (text: string): void => {
      if (this.notices.includes(text)) return;
      this.notices.push(text);
      warn(text);
    };
    this.dir = dir;
    this.lock = new FolderLock(files);
    this.#files = files;
    this.#folder = { db: new Database(), lock: this.lock, notify };
    this.#collections = collectionsIn(this.#folder, files && join(files, BACKUPS));
    this.stores = storesOver(this.#collections);
  }

  /**
   * Opens the data in a folder, repairing and migrating it, or throws a `StorageError`. `warn` hears
   * each notice as it arises.
   */
  static async open(dir: string | undefined, warn: (text: string) => void): Promise<Storage> {
    if (!dir) {
      throw new StorageError("there is no home folder to keep data in. Set SNAKE_DATA_DIR.");
    }
    let storage: Storage | undefined;
    try {
      await Deno.mkdir(dir, { recursive: true });
      if (await isReadOnly(dir)) {
        storage = new Storage(undefined, await copyToTemporary(dir), warn);
        storage.#folder.notify(
          `Scores aren't being kept: ${printable(join(dir, DATABASE_FILE))} is read-only.`,
        );
      } else storage = new Storage(dir, dir, warn);
      await storage.#openOrRepair();
      return storage;
    } catch (error) {
      await storage?.close();
      if (error instanceof StorageError) throw error;
      throw new StorageError(
        `the data folder ${printable(dir)} can't be used: ${fileProblem(error)}.`,
      );
    }
  }

  /** Like {@linkcode Storage.open}, but falls back on memory, with a notice: the game must go on. */
  static async openOrMemory(
    dir: string | undefined,
    warn: (text: string) => void,
  ): Promise<Storage> {
    try {
      return await Storage.open(dir, warn);
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      const storage = await Storage.inMemory(warn);
      storage.#folder.notify(`Scores aren't being kept: ${error.message}`);
      return storage;
    }
  }

  /** Empty storage that keeps nothing. */
  static async inMemory(warn: (text: string) => void): Promise<Storage> {
    const storage = new Storage(undefined, undefined, warn);
    await storage.#folder.db.open(":memory:");
    return storage;
  }

  /** Runs an action on the stores. If it meets damage, the database is rebuilt and it runs again. */
  async use<T>(action: () => T | Promise<T>): Promise<T> {
    const repair = this.#repair;
    try {
      await repair;
      return await action();
    } catch (error) {
      if (
        error instanceof DiskFullError && !(this.#folder.isStandIn && await hasRoom(this.#files!))
      ) {
        throw error;
      }
      if (repair === this.#repair) {
        // A repair that has failed is tried again.
        const hasFailed = await repair.then(() => false, () => true);
        const canHelp = hasFailed || error instanceof DamageError || error instanceof DiskFullError;
        if (!canHelp || !this.#files) throw error;
        if (repair === this.#repair) {
          this.#repair = this.lock.run(() =>
            error instanceof DamageError ? this.#rebuild(error) : this.#open()
          );
        }
      }
      await this.#repair;
      return await action();
    }
  }

  /** For each kind of stored thing, a number that rises with every change to it. */
  async revisions(): Promise<Record<KindName, number>> {
    const revisions = forEachKind(() => 0);
    for (const name of Object.keys(revisions) as KindName[]) {
      revisions[name] = await this.#collections[name].revision();
    }
    return revisions;
  }

  /** Reads the whole database, unless that was done as it was opened, and repairs any damage. */
  async verify(): Promise<void> {
    if (!this.#isVerified) await this.use(() => this.#verify());
  }

  /** Waits for the writes under way, and closes the files. */
  async close(): Promise<void> {
    await this.lock.close();
    this.#folder.db.close();
    if (this.#files !== this.dir) {
      await Deno.remove(this.#files!, { recursive: true }).catch(() => {});
    }
  }

  #openOrRepair(): Promise<void> {
    return this.lock.run(async () => {
      await removeTemporaryFiles(this.#files!);
      try {
        await this.#open();
      } catch (error) {
        if (!(error instanceof DamageError)) throw error;
        if (this.dir && await runningOrigin(this.dir)) {
          throw new StorageError(
            "the database is damaged. Quit the running game, and start it again to repair it.",
          );
        }
        await this.#rebuild(error);
      }
    });
  }

  async #rebuild({ message }: DamageError): Promise<void> {
    this.#folder.db.close();
    const aside = await setAside(this.#files!);
    this.#folder.notify(
      `The database was damaged (${printable(message)}). It has been set aside as ${aside}.`,
    );
    await this.#open();
  }

  /** The caller holds the lock. With no room for the database, the journals are read into memory. */
  async #open(): Promise<void> {
    const folder = this.#folder;
    try {
      await this.#openDatabase();
      folder.isStandIn = false;
      if (this.notices.includes(FULL)) this.notices.splice(this.notices.indexOf(FULL), 1);
    } catch (error) {
      // SQLite may call it no more than an I/O error.
      const isUnexplained = error instanceof StorageError && /I\/O error/.test(error.message);
      if (!isDiskFull(error) && (!isUnexplained || await hasRoom(this.#files!))) throw error;
      folder.db.close();
      await folder.db.open(":memory:");
      folder.isStandIn = true;
      const found = await Promise.all(
        Object.values(this.#collections).map((one) => one.loadJournal()),
      );
      if (!found.includes(true)) throw new DiskFullError();
      folder.notify(FULL);
    }
  }

  async #openDatabase(): Promise<void> {
    const { db } = this.#folder;
    const database = join(this.#files!, DATABASE_FILE);
    const size = await exists(database) ? (await Deno.stat(database)).size : 0;
    db.close();
    if (size > 0) await probeDatabase(database);
    await db.open(database);
    const format = await formatOf(db);
    if (format > DATABASE_FORMAT) {
      throw newerFormatError(printable(database), format, DATABASE_FORMAT);
    }
    if (size <= QUICK_CHECK_BYTES) await this.#verify();
    if (format < DATABASE_FORMAT) await writeFormat(db);
    for (const collection of Object.values(this.#collections)) await collection.reconcile();
    // The lock is held already, so the migration writes through stores that have one of their own.
    const backups = join(this.#files!, BACKUPS);
    const folder = { ...this.#folder, lock: new FolderLock() };
    await migrateFormat1({ database, backups }, folder, storesOver(collectionsIn(folder, backups)));
  }

  async #verify(): Promise<void> {
    for (const collection of Object.values(this.#collections)) await collection.verify();
    this.#isVerified = true;
  }
}

/** The collections of a database, with their journals in a folder of backups if there is one. */
function collectionsIn(folder: Folder, backups: string | undefined): Record<KindName, Collection> {
  return forEachKind((name) =>
    new Collection(name, folder, backups ? new Journal(join(backups, `${name}.jsonl`)) : undefined)
  );
}

function storesOver(collections: Record<KindName, Collection>): DataStores {
  return openStores((name) => upgradedRecords(name, collections[name]));
}

/** A number that one Deno wrote may be unreadable to another, so `["layout"]` repeats `["format"]`. */
async function formatOf(db: Database): Promise<number> {
  const stated = await db.raw((kv) =>
    kv.get(["format"]).then(
      ({ value }) => value,
      (error) => error instanceof RangeError ? 1 : Promise.reject(error),
    )
  );
  const layout = await db.get<number>(["layout"]) ?? 1;
  return typeof stated === "number" && stated > DATABASE_FORMAT ? stated : layout;
}

/** A program of format 1 reads `["format"]`, and leaves alone a database with a higher number there. */
async function writeFormat(db: Database): Promise<void> {
  const layout = encode(["layout"], DATABASE_FORMAT);
  await db.raw((kv) =>
    kv.atomic().set(["format"], DATABASE_FORMAT).set(["layout"], layout).commit()
  );
}
