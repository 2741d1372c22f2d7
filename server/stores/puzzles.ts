import * as v from "valibot";
import { fingerprint } from "../../model/base/fingerprint.ts";
import { InputError } from "../../model/base/input_error.ts";
import { count, printable } from "../../model/base/text.ts";
import { type Level, puzzleIdentity } from "../../model/levels/level.ts";
import { parseWrittenLevel } from "../../model/levels/text/stored_level.ts";
import { lazyReplayFromJson } from "../../model/replays/reader.ts";
import { replayToJson } from "../../model/replays/writer.ts";
import { checkedMatch } from "./checked_match.ts";
import type { StoredKind } from "./kind.ts";
import { addTo, type Records } from "./records.ts";
import { bodiless, taking } from "./route.ts";
import { AMOUNT, listOf, objectOf, type StoredDocument, TEXT } from "./schema.ts";
import { isStale } from "./staleness.ts";

/** A try at a puzzle, solved or not. */
interface PuzzleTry {
  /** It is `assisted` if a hint was taken. */
  readonly replay: unknown;
  /** When its last move was made. */
  readonly at: number;
  /** The puzzle's par, if the page knew it. */
  readonly par?: number;
}

interface Head {
  readonly at: number;
  readonly par?: number;
  readonly moves: number;
}

/** A try that has been played through. */
interface VerifiedTry extends Head {
  /** The fingerprint of its puzzle. */
  readonly puzzle: string;
  readonly isWon: boolean;
  readonly isHinted: boolean;
  /** Its replay. */
  readonly text: string;
}

/** Plays a try that a page or a file gave, or throws an `InputError`. */
async function verifyTry(
  { replay: json, at, par }: PuzzleTry,
  source: string,
): Promise<VerifiedTry> {
  const replay = lazyReplayFromJson(json, source);
  const { mode, levels } = replay.setup;
  if (mode !== "puzzle") {
    throw new InputError(`${printable(source)}: this is no replay of a puzzle.`);
  }

  const { game } = await checkedMatch(replay, source);
  return {
    puzzle: await fingerprint(puzzleIdentity(levels[0])),
    at,
    par,
    moves: game.tick,
    isWon: game.status === "won",
    isHinted: replay.assisted,
    text: JSON.stringify(replayToJson(replay)),
  };
}

/** For each puzzle: the best solution, the best with no hint, the latest with one, and the latest of all. */
class PuzzleStore {
  readonly #records: Records;

  constructor(records: Records) {
    this.#records = records;
  }

  /** All of those. A puzzle's latest try comes after its others. */
  async list(): Promise<PuzzleTry[]> {
    return (await this.#records.listWithText<Head>([]))
      .map(({ head: { at, par }, text }) => ({ replay: JSON.parse(text), at, par }));
  }

  /** Keeps a try as each of those that it is. Of two solutions as short, the earlier stays. */
  add({ puzzle, isWon, isHinted, text, ...head }: VerifiedTry): Promise<void> {
    return addTo(this.#records, async (changes) => {
      const keep = async (place: string, beats: (old: Head) => boolean): Promise<void> => {
        const old = await this.#records.get<Head>([puzzle, place]);
        if (!old || beats(old.head)) changes.put([puzzle, place], head, text);
      };
      const isBetter = (old: Head): boolean => (head.moves - old.moves || head.at - old.at) < 0;
      if (isWon) await keep("best", isBetter);
      if (isWon && !isHinted) await keep("best-unaided", isBetter);
      const isLater = (old: Head): boolean => !isStale(head.at, old.at);
      if (isHinted) await keep("hinted", isLater);
      await keep("latest", isLater);
    });
  }

  /** Removes every try at a puzzle. */
  async remove(level: Level): Promise<void> {
    const puzzle = await fingerprint(puzzleIdentity(level));
    await this.#records.write(async (changes) => {
      for (const { key } of await this.#records.list([puzzle])) changes.remove(key);
    });
  }
}

type Needed = { readonly puzzles: PuzzleStore };

const TRY = objectOf({ replay: v.unknown(), at: AMOUNT, par: v.optional(AMOUNT) });
const EXPORTED = objectOf({ puzzles: listOf(TRY) });

/** Tries at puzzles. */
export const PUZZLES: StoredKind<PuzzleStore, Needed, v.InferOutput<typeof EXPORTED>> = {
  Store: PuzzleStore,
  schema: EXPORTED,
  exported: async ({ puzzles }) => ({ puzzles: await puzzles.list() }),
  async check(data, source) {
    const all: VerifiedTry[] = [];
    for (const one of data.puzzles) {
      all.push(await verifyTry(one, source));
    }
    return async ({ puzzles }) => {
      for (const one of all) await puzzles.add(one);
      return [];
    };
  },
  describe(data) {
    const replays = data.puzzles.map(({ replay }) => replay as StoredDocument);
    const tried = new Set(replays.map(({ levels }) => JSON.stringify(levels))).size;
    return [tried > 0 && `${count(tried, "puzzle")} tried`];
  },
};

/** Their routes. */
export const PUZZLE_ROUTES = {
  "GET /api/puzzles": bodiless(({ puzzles }: Needed) => puzzles.list()),
  "POST /api/puzzles": taking(
    TRY,
    async ({ puzzles }: Needed, one) => puzzles.add(await verifyTry(one, "replay")),
  ),
  "DELETE /api/puzzles": taking(
    objectOf({ text: TEXT }),
    ({ puzzles }: Needed, { text }) => puzzles.remove(parseWrittenLevel(text, "text")),
  ),
};
