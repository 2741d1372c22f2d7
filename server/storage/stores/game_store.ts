import { InputError } from "../../../model/input_error.ts";
import type { Replay } from "../../../model/match.ts";
import { replayFromJson } from "../../../model/replay_reader.ts";
import { continues } from "../../../model/replays/continues.ts";
import type { GameStatus, StoredDocument, StoredGame } from "../../../ui/protocol.ts";
import type { Batch, Collection } from "../collection.ts";
import { dateOf, type StoredRecord } from "../record_table.ts";

/** For each mode, the most unfinished games that are kept, and the most finished ones remembered. */
const MAX_GAMES = 20;

/** What is known of a game without reading its replay. */
export interface GameHead {
  readonly mode: string;
  readonly level: string;
  readonly score: number;
  readonly status: GameStatus;
  readonly date?: string;
}

/**
 * The games that are under way. Each playing has a mark, and a mark has a record for each way that
 * it has been played on. A game that is over is remembered, so that a late write can't revive it.
 */
export class GameStore {
  readonly #collection: Collection;

  constructor(collection: Collection) {
    this.#collection = collection;
  }

  /** The latest first. A game that is over has no document. */
  async list(): Promise<StoredGame[]> {
    const { records } = this.#collection, games: StoredGame[] = [];
    for (const record of await this.#latestFirst()) {
      const full = record.head.status === "over" ? undefined : await records.withText(record);
      const [mark, branch] = record.key;
      games.push({
        mark,
        branch,
        ...record.head,
        date: dateOf(record),
        document: full && JSON.parse(full.text),
      });
    }
    return games;
  }

  /**
   * Stores a game in place of each earlier position of it. A position that is behind a stored one is
   * dropped, and one that has parted from the stored ones is kept beside them.
   */
  save(mark: string, head: GameHead, document: StoredDocument): Promise<void> {
    return this.#collection.write((batch) => this.#saveTo(batch, mark, head, document));
  }

  /** Every game with its document, the earliest first. */
  async everything(): Promise<StoredGame[]> {
    return (await this.#collection.records.listWithText<GameHead>([])).sort((a, b) =>
      a.revision - b.revision
    )
      .map((record) => {
        const { key: [mark, branch], head, text } = record;
        return { mark, branch, ...head, date: dateOf(record), document: JSON.parse(text) };
      });
  }

  /** Merges in another store's games. None takes the place of the one that is open here. */
  async merge(games: readonly StoredGame[]): Promise<void> {
    const own = await this.#latestFirst(), hasOpen = own.some(({ head }) => head.status === "open");
    for (const { mark, branch, document, ...head } of games) {
      const same = own.find(({ key }) => key[0] === mark && key[1] === branch);
      if (same && dateOf(same) >= head.date) continue;
      const status = hasOpen && head.status === "open" ? "left" : head.status;
      await this.#collection.write((batch) =>
        this.#saveTo(batch, mark, { ...head, status }, document!, same ? undefined : branch)
      );
    }
  }

  async #saveTo(
    batch: Batch,
    mark: string,
    head: GameHead,
    document: StoredDocument,
    newBranch: string = crypto.randomUUID(),
  ): Promise<void> {
    const text = JSON.stringify(document), replay = replayIn(text), earlier: string[] = [];
    for (const other of await this.#collection.records.listWithText<GameHead>([mark])) {
      const theirs = replayIn(other.text), areReplays = replay && theirs;
      const isAhead = areReplays ? continues(theirs, replay) : other.text === text;
      const isBehind = areReplays ? continues(replay, theirs) : other.text === text;
      if (isAhead && (!isBehind || other.head.status === "over")) return;
      if (isBehind && other.head.status !== "over") earlier.push(other.key[1]);
    }
    const [branch = newBranch, ...merged] = earlier;
    batch.put([mark, branch], { date: new Date().toISOString(), ...head }, text);
    for (const other of merged) batch.remove([mark, other]);
    const peers = (await this.#latestFirst()).filter((other) =>
      other.head.mode === head.mode && !earlier.includes(other.key[1]) &&
      (other.head.status === "over") === (head.status === "over")
    );
    if (head.status !== "over") peers.sort((a, b) => b.head.score - a.head.score);
    for (const { key } of peers.slice(MAX_GAMES - 1)) batch.remove(key);
  }

  /** Gives each unfinished game the status that `change` returns for it, or removes it for none. */
  update(change: (mark: string, head: GameHead) => GameStatus | undefined): Promise<void> {
    return this.#collection.write(async (batch) => {
      for (const { key, head } of await this.#latestFirst()) {
        const status = head.status === "over" ? head.status : change(key[0], head);
        if (status === undefined) batch.remove(key);
        else if (status !== head.status) batch.put(key, { ...head, status });
      }
    });
  }

  async #latestFirst(): Promise<StoredRecord<GameHead>[]> {
    return (await this.#collection.records.list<GameHead>([])).sort((a, b) =>
      b.revision - a.revision
    );
  }
}

function replayIn(text: string): Replay | undefined {
  try {
    return replayFromJson(JSON.parse(text).replay, "replay");
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
