import type { InferOutput } from "valibot";
import { InputError } from "../../model/base/input_error.ts";
import { count } from "../../model/base/text.ts";
import type { Replay } from "../../model/matches/match.ts";
import { continues } from "../../model/replays/continues.ts";
import { lazyReplayFromJson, replayFromJson } from "../../model/replays/reader.ts";
import type { StoredKind } from "./kind.ts";
import { addTo, latestFirst, type Records, type StoredRecord } from "./records.ts";
import { bodiless, taking, tokenIn } from "./route.ts";
import {
  AMOUNT,
  DATE,
  DOCUMENT,
  listOf,
  NAME,
  objectOf,
  oneOf,
  type StoredDocument,
  TOKEN,
  VERSIONED,
} from "./schema.ts";

/** For each mode, the most unfinished games that are kept, and the most finished ones remembered. */
const MAX_GAMES = 20;

/** A stored game is "open" while it is on a board, and "left" once another has taken its place. */
const GAME_STATUSES = ["open", "left", "over"] as const;

/** One of those. */
export type GameStatus = typeof GAME_STATUSES[number];

/** What is known of a game without reading its replay. */
interface GameHead {
  readonly mode: string;
  readonly level: string;
  readonly score: number;
  readonly status: GameStatus;
  readonly date: string;
}

/** A game that is or was under way. */
export interface StoredGame extends GameHead {
  /** The id of one playing, from its first step to its last, in any tab. Stored formats give it this name. */
  readonly mark: string;
  /** Tells apart the ways in which different tabs have played it on. */
  readonly branch: string;
  /** `{version, replay, options, owner?, ghost?}`. A listed game that is over has none. */
  readonly document?: StoredDocument;
}

/**
 * The games that are under way. A playing has a record for each way that it has been played on.
 * A game that is over is remembered, so that a late write can't revive it.
 */
class GameStore {
  readonly #records: Records;

  constructor(records: Records) {
    this.#records = records;
  }

  /** The latest first. A game that is over has no document. */
  async list(): Promise<StoredGame[]> {
    const records = this.#records;
    const games: StoredGame[] = [];
    for (const record of await this.#latestFirst()) {
      const full = record.head.status === "over"
        ? undefined
        : await records.getWithText(record.key);
      const [mark, branch] = record.key;
      games.push({
        mark,
        branch,
        ...record.head,
        document: full && JSON.parse(full.text),
      });
    }
    return games;
  }

  /**
   * Stores a game in place of each earlier position of it. A position that is behind a stored one is
   * dropped, and one that has parted from the stored ones is kept beside them.
   */
  save(playingId: string, head: Omit<GameHead, "date">, document: StoredDocument): Promise<void> {
    return this.#records.write(async (changes) => {
      const text = JSON.stringify(document);
      const earlier = await this.#branchesBehind(playingId, text);
      if (!earlier) return;
      const [branch = crypto.randomUUID(), ...merged] = earlier;
      changes.put([playingId, branch], { ...head, date: new Date().toISOString() }, text);
      for (const other of merged) changes.remove([playingId, other]);
      const peers = (await this.#peersOf(head)).filter(({ key }) => !earlier.includes(key[1]));
      if (head.status !== "over") peers.sort((a, b) => b.head.score - a.head.score);
      // The game that is on a board is the last to go.
      const open = peers.find((peer) => peer.head.status === "open");
      const ranked = open ? [open, ...peers.filter((peer) => peer !== open)] : peers;
      for (const { key } of ranked.slice(MAX_GAMES - 1)) changes.remove(key);
    });
  }

  /** Every game with its document, the earliest first. */
  async everything(): Promise<StoredGame[]> {
    return (await this.#records.listWithText<GameHead>([])).sort((a, b) => a.revision - b.revision)
      .map((record) => {
        const { key: [mark, branch], head, text } = record;
        return { mark, branch, ...head, document: JSON.parse(text) };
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
      if (same && same.head.date >= head.date) continue;
      const status = hasOpen && head.status === "open" ? "left" : head.status;
      const text = JSON.stringify(document);
      await addTo(this.#records, async (additions) => {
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
  async #branchesBehind(playingId: string, text: string): Promise<string[] | undefined> {
    const replay = replayIn(text);
    const earlier: string[] = [];
    for (const other of await this.#records.listWithText<GameHead>([playingId])) {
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
  async #peersOf(game: Pick<GameHead, "mode" | "status">): Promise<StoredRecord<GameHead>[]> {
    return (await this.#latestFirst()).filter(({ head }) => groupOf(head) === groupOf(game));
  }

  async #latestFirst(): Promise<StoredRecord<GameHead>[]> {
    return latestFirst(await this.#records.list<GameHead>([]));
  }
}

/** The games of one group share a limit. */
function groupOf({ mode, status }: Pick<GameHead, "mode" | "status">): string {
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

type Needed = { readonly games: GameStore };

const SUMMARY = { status: oneOf(GAME_STATUSES), level: NAME, score: AMOUNT };

const EXPORTED = objectOf({
  games: listOf(
    objectOf({
      mark: TOKEN,
      branch: TOKEN,
      mode: NAME,
      ...SUMMARY,
      date: DATE,
      document: DOCUMENT,
    }),
  ),
});

/** Unfinished games. */
export const GAMES: StoredKind<GameStore, Needed, InferOutput<typeof EXPORTED>> = {
  Store: GameStore,
  schema: EXPORTED,
  exported: async ({ games }) => ({ games: await games.everything() }),
  check(data) {
    const all = data.games;
    return async ({ games }) => {
      const leftOut = await games.merge(all);
      return [
        leftOut > 0 &&
        `Left out: ${
          count(leftOut, "unfinished game")
        } with the fewest points, as a mode keeps ${MAX_GAMES}.`,
      ];
    };
  },
  describe(data) {
    const unfinished = data.games.filter(({ status }) => status !== "over");
    return [count(unfinished.length, "unfinished game")];
  },
};

/** Their routes. */
export const GAME_ROUTES = {
  "GET /api/games": bodiless(({ games }: Needed) => games.list()),
  "PUT /api/games/:mark": taking(
    objectOf({ ...SUMMARY, document: VERSIONED }),
    ({ games }: Needed, { document, ...summary }, params) => {
      const { mode } = lazyReplayFromJson(document.replay, "replay").setup;
      return games.save(tokenIn(params, "mark"), { mode, ...summary }, document);
    },
  ),
};
