import { InputError } from "../../model/base/input_error.ts";
import type { Replay } from "../../model/matches/match.ts";
import { continues } from "../../model/replays/continues.ts";
import { replayFromJson } from "../../model/replays/reader.ts";
import type { GameStatus, StoredDocument, StoredGame } from "../api/protocol.ts";
import type { Collection } from "../database/collection.ts";
import { dateOf, type StoredRecord } from "../database/record_table.ts";

/** For each mode, the most unfinished games that are kept, and the most finished ones remembered. */
export const MAX_GAMES = 20;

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
    const { records } = this.#collection;
    const games: StoredGame[] = [];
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
    return this.#collection.write(async (batch) => {
      const text = JSON.stringify(document);
      const earlier = await this.#branchesBehind(mark, text);
      if (!earlier) return;
      const [branch = crypto.randomUUID(), ...merged] = earlier;
      batch.put([mark, branch], { date: new Date().toISOString(), ...head }, text);
      for (const other of merged) batch.remove([mark, other]);
      const peers = (await this.#peersOf(head)).filter(({ key }) => !earlier.includes(key[1]));
      if (head.status !== "over") peers.sort((a, b) => b.head.score - a.head.score);
      // The game that is on a board is the last to go.
      const open = peers.find((peer) => peer.head.status === "open");
      const ranked = open ? [open, ...peers.filter((peer) => peer !== open)] : peers;
      for (const { key } of ranked.slice(MAX_GAMES - 1)) batch.remove(key);
    });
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

  /**
   * Adds another store's games. None takes the place of the one that is open here. Where a mode has no
   * room for all, those with fewest points are left out, and their number is returned.
   */
  async merge(games: readonly StoredGame[]): Promise<number> {
    const own = await this.#latestFirst();
    const hasOpen = own.some(({ head }) => head.status === "open");
    const leftOut = await this.#withoutRoom(games, own);
    for (const game of games.filter((game) => !leftOut.has(game))) {
      const { mark, branch, document, ...head } = game;
      const same = own.find(({ key }) => key[0] === mark && key[1] === branch);
      if (same && dateOf(same) >= head.date) continue;
      const status = hasOpen && head.status === "open" ? "left" : head.status;
      const text = JSON.stringify(document);
      await this.#collection.add(async (additions) => {
        const earlier = await this.#branchesBehind(mark, text);
        if (!earlier) return;
        const [target = same ? crypto.randomUUID() : branch] = earlier;
        additions.put([mark, target], { ...head, status }, text);
      });
    }
    return [...leftOut].filter(({ status }) => status !== "over").length;
  }

  /** Those of some games that are new here, and for which their mode has no room. */
  async #withoutRoom(
    games: readonly StoredGame[],
    own: readonly StoredRecord<GameHead>[],
  ): Promise<Set<StoredGame>> {
    const newcomers = games.filter(({ mark }) => !own.some(({ key }) => key[0] === mark));
    const isOpen = ({ status }: StoredGame): number => Number(status === "open");
    const room = new Map<string, number>();
    const leftOut = new Set<StoredGame>();
    for (const game of newcomers.sort((a, b) => isOpen(b) - isOpen(a) || b.score - a.score)) {
      const group = groupOf(game);
      const free = room.get(group) ?? MAX_GAMES - (await this.#peersOf(game)).length;
      room.set(group, free - 1);
      if (free < 1) leftOut.add(game);
    }
    return leftOut;
  }

  /** The branches of a playing that a document carries on. Undefined if one of them is ahead of it. */
  async #branchesBehind(mark: string, text: string): Promise<string[] | undefined> {
    const replay = replayIn(text);
    const earlier: string[] = [];
    for (const other of await this.#collection.records.listWithText<GameHead>([mark])) {
      const theirs = replayIn(other.text);
      const areReplays = replay && theirs;
      const isAhead = areReplays ? continues(theirs, replay) : other.text === text;
      const isBehind = areReplays ? continues(replay, theirs) : other.text === text;
      if (isAhead && (!isBehind || other.head.status === "over")) return undefined;
      if (isBehind && other.head.status !== "over") earlier.push(other.key[1]);
    }
    return earlier;
  }

  /** The stored games that count towards the same limit as one, the latest first. */
  async #peersOf(game: GameHead): Promise<StoredRecord<GameHead>[]> {
    return (await this.#latestFirst()).filter(({ head }) => groupOf(head) === groupOf(game));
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

/** The games of one group share a limit. */
function groupOf({ mode, status }: GameHead): string {
  return status === "over" ? `${mode}, over` : mode;
}

function replayIn(text: string): Replay | undefined {
  try {
    return replayFromJson(JSON.parse(text).replay, "replay");
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
