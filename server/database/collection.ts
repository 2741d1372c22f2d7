import { count, printable } from "../../model/base/text.ts";
import { DamageError, DiskFullError, StorageError } from "../stores/errors.ts";
import type { Changes, FullRecord, Records, StoredRecord } from "../stores/records.ts";
import { fileProblem, isDiskFull } from "../system/files.ts";
import type { Database } from "./database.ts";
import type { FolderLock } from "./folder_lock.ts";
import type { Journal, JournalEnd, JournalEntry } from "./journal.ts";
import { RecordTable } from "./record_table.ts";

/** So many records, with the collection's state, always fit one commit. */
const GROUP_LENGTH = 100;

/** A journal is compacted when half its lines are outdated, and it has doubled and grown by this. */
const SLACK_BYTES = 1 << 20;

const MAX_NAMED_FAULTS = 10;

/** What the database knows of a collection as a whole. It is committed with every change. */
interface State {
  /** The highest revision given out. */
  readonly revision: number;
  readonly count: number;
  /** How much of the journal the database holds. */
  readonly journal?: JournalEnd;
  /** Whether the database has changes that could not be added to the journal. */
  readonly isUnbacked?: boolean;
  readonly journalLines: number;
  readonly compactedSize: number;
}

const EMPTY: State = { revision: 0, count: 0, journalLines: 0, compactedSize: 0 };

/** What all of a folder's collections share. */
export interface Folder {
  readonly db: Database;
  readonly lock: FolderLock;
  /** Whether the database is a copy in memory, because the disk has no room to open the real one. */
  isStandIn?: boolean;
  /** Tells the user something about their data. */
  notify(text: string): void;
}

/**
 * Records that are kept twice: in a journal, which is written first, and in the database, which is
 * read. Whichever of the two is behind is brought up to the other.
 */
export class Collection implements Records {
  readonly #table: RecordTable;
  readonly #name: string;
  readonly #folder: Folder;
  readonly #journal: Journal | undefined;

  /** `name` is also what notices call it. With no journal, nothing is backed up. */
  constructor(name: string, folder: Folder, journal: Journal | undefined) {
    this.#table = new RecordTable(folder.db, name);
    this.#name = name;
    this.#folder = folder;
    this.#journal = journal;
  }

  get<Head>(key: readonly string[]): Promise<StoredRecord<Head> | undefined> {
    return this.#table.get(key);
  }

  async getWithText<Head>(key: readonly string[]): Promise<FullRecord<Head> | undefined> {
    return await this.#table.withText(await this.#table.get<Head>(key));
  }

  list<Head>(prefix: readonly string[]): Promise<StoredRecord<Head>[]> {
    return this.#table.list(prefix);
  }

  listWithText<Head>(prefix: readonly string[]): Promise<FullRecord<Head>[]> {
    return this.#table.listWithText<Head>(prefix);
  }

  async revision(): Promise<number> {
    return (await this.#state()).revision;
  }

  write<T>(action: (changes: Changes) => T | Promise<T>): Promise<T> {
    return this.#folder.lock.run(() => this.#write(action));
  }

  async #write<T>(action: (changes: Changes) => T | Promise<T>): Promise<T> {
    if (this.#folder.isStandIn) throw new DiskFullError();
    let state = await this.#reconcile();
    // Revisions follow the clock, so that none is given out again after a loss of data.
    const revision = Math.max(state.revision + 1, Date.now());
    const changes: JournalEntry[] = [];
    const result = await action({
      revision,
      put: (key, head, text) => changes.push({ key, revision, head, text }),
      remove: (key) => changes.push({ key, revision }),
    });
    if (changes.length === 0) return result;
    const ending = await this.#backUp(state, changes);
    for (let start = 0; start < changes.length; start += GROUP_LENGTH) {
      const isLast = start + GROUP_LENGTH >= changes.length;
      const group = changes.slice(start, start + GROUP_LENGTH);
      ({ state } = await this.#apply(isLast ? { ...state, ...ending } : state, group));
    }
    const { journal, journalLines, compactedSize } = state;
    const isBloated = journalLines > 2 * state.count &&
      (journal?.size ?? 0) > 2 * compactedSize + SLACK_BYTES;
    if (isBloated) await this.#rewriteJournal(state);
    return result;
  }

  /** Brings the database and the journal into step. The caller holds the folder's lock. */
  async reconcile(): Promise<void> {
    await this.#reconcile();
  }

  /** Fills an empty database from the journal, and writes no file. Says whether there is a journal. */
  async loadJournal(): Promise<boolean> {
    if (!await this.#journal?.end()) return false;
    let state = EMPTY;
    for await (const change of this.#journal!.read(0, () => {})) {
      ({ state } = await this.#apply(state, [change]));
    }
    return true;
  }

  /** Reads every record, and throws a `DamageError` if any is garbled or missing. */
  async verify(): Promise<void> {
    const before = await this.#state();
    const found = await this.#table.survey();
    const hasHeldStill = (await this.#state()).revision === before.revision;
    if (hasHeldStill && (found.count !== before.count || found.incomplete > 0)) {
      throw new DamageError("a record is missing");
    }
  }

  async #state(): Promise<State> {
    return await this.#folder.db.get<State>(["state", this.#name]) ?? EMPTY;
  }

  async #apply(
    old: State,
    changes: readonly JournalEntry[],
  ): Promise<{ state: State; applied: number }> {
    const { writes, leftovers, growth, applied } = await this.#table.plan(changes);
    const revision = Math.max(old.revision, ...changes.map((change) => change.revision));
    const state = { ...old, revision, count: old.count + growth };
    await this.#folder.db.commit([...writes, { key: ["state", this.#name], value: state }]);
    await this.#folder.db.commit(leftovers);
    return { state, applied };
  }

  /** Adds changes to the journal. The database can take them even if that fails. */
  async #backUp(state: State, changes: readonly JournalEntry[]): Promise<Partial<State>> {
    if (!this.#journal || state.isUnbacked) return {};
    try {
      const { id, size } = state.journal ?? await this.#journal.rewrite(this.#everything());
      const journal = { id, size: size + await this.#journal.append(changes) };
      return { journal, journalLines: state.journalLines + changes.length };
    } catch (error) {
      if (isDiskFull(error)) throw new DiskFullError();
      this.#reportNoBackup(error);
      return { isUnbacked: true };
    }
  }

  async #reconcile(): Promise<State> {
    const state = await this.#state();
    const known = state.journal;
    if (!this.#journal) return state;
    let end: JournalEnd | undefined;
    try {
      end = await this.#journal.end();
    } catch (error) {
      // A file that can't be read may hold the only copy of something, so it is not replaced.
      this.#reportNoBackup(error);
      return { ...state, isUnbacked: true };
    }
    if (!end) return state.revision === 0 ? state : await this.#rewriteJournal(state);
    if (end.id !== known?.id) return await this.#restore(state, 0, end);
    if (end.size > known.size) return await this.#restore(state, known.size, end);
    return end.size < known.size || state.isUnbacked ? await this.#rewriteJournal(state) : state;
  }

  /** Applies the journal from an offset on, and rewrites it if the database has anything more. */
  async #restore(state: State, offset: number, end: JournalEnd): Promise<State> {
    const hasMore = state.isUnbacked || offset === 0 && state.count > 0;
    const faults: string[] = [];
    const revisions = new Set<number>();
    let group: JournalEntry[] = [];
    let applied = 0;
    let lines = offset === 0 ? 0 : state.journalLines;
    const applyGroup = async (ending: Partial<State> = {}): Promise<void> => {
      const result = await this.#apply({ ...state, ...ending }, group);
      [state, applied, group] = [result.state, applied + result.applied, []];
    };
    for await (const change of this.#journal!.read(offset, (name) => faults.push(name))) {
      revisions.add(change.revision);
      lines++;
      if (group.push(change) === GROUP_LENGTH) await applyGroup();
    }
    const isUnbacked = hasMore || faults.length > 0 || end.id === "";
    if (faults.length > 0) await this.#reportFaults(faults);
    await applyGroup({ journal: end, journalLines: lines, isUnbacked });
    // A process that is killed in the middle of a write leaves the journal one write ahead.
    if (applied > 0 && revisions.size > 1) {
      this.#folder.notify(`Your ${this.#name} were restored from the automatic backup.`);
    }
    return isUnbacked ? await this.#rewriteJournal(state) : state;
  }

  async #rewriteJournal(old: State): Promise<State> {
    try {
      const journal = await this.#journal!.rewrite(this.#everything());
      const { revision, count } = old;
      const state = { revision, count, journal, journalLines: count, compactedSize: journal.size };
      return (await this.#apply(state, [])).state;
    } catch (error) {
      this.#reportNoBackup(error);
      return { ...old, isUnbacked: true };
    }
  }

  /** Every record as a change. It fails rather than give fewer than there should be. */
  async *#everything(): AsyncGenerator<JournalEntry> {
    const records = await this.#table.list<object>([]);
    if (records.length !== (await this.#state()).count) {
      throw new DamageError("a record is missing");
    }
    for (const record of records) yield (await this.#table.withText(record))!;
  }

  async #reportFaults(faults: readonly string[]): Promise<void> {
    const more = faults.length > MAX_NAMED_FAULTS ? ", and more" : "";
    this.#folder.notify(
      `${count(faults.length, "record")} in the backup of your ${this.#name} could not be read: ` +
        `${faults.slice(0, MAX_NAMED_FAULTS).join(", ")}${more}. ` +
        `That backup is kept as ${printable(await this.#journal!.keepCopy())}.`,
    );
  }

  #reportNoBackup(error: unknown): void {
    if (error instanceof StorageError) throw error;
    this.#folder.notify(`Your ${this.#name} aren't being backed up: ${fileProblem(error)}.`);
  }
}
