import type { Fields } from "../../model/base/json.ts";
import { type Level, puzzleIdentity } from "../../model/levels/level.ts";
import { lazyReplayFromJson } from "../../model/replays/reader.ts";
import { replayToJson } from "../../model/replays/writer.ts";
import { fingerprint } from "../../model/scores/table_id.ts";
import type { PuzzleTry } from "../api/protocol.ts";
import type { Collection } from "../database/collection.ts";
import { checkedMatch } from "./checked_match.ts";
import { isStale } from "./staleness.ts";

interface Head {
  readonly at: number;
  readonly par?: number;
  readonly moves: number;
}

/** A try that has been played through. */
export interface VerifiedTry extends Head {
  /** The fingerprint of its puzzle. */
  readonly puzzle: string;
  readonly isWon: boolean;
  readonly isHinted: boolean;
  /** Its replay. */
  readonly text: string;
}

/** Plays a try that a page or a file gave, or throws an `InputError`. */
export async function verifyTry(fields: Fields, source: string): Promise<VerifiedTry> {
  const replay = lazyReplayFromJson(fields.raw("replay"), source);
  const { mode, levels } = replay.setup;
  if (mode !== "puzzle") throw fields.refusal("this is no replay of a puzzle.");
  const number = (key: string): number => fields.integer(key, 0, Number.MAX_SAFE_INTEGER);
  const { game } = await checkedMatch(replay, source);
  return {
    puzzle: await fingerprint(puzzleIdentity(levels[0])),
    at: number("at"),
    par: fields.raw("par") === undefined ? undefined : number("par"),
    moves: game.tick,
    isWon: game.status === "won",
    isHinted: replay.assisted,
    text: JSON.stringify(replayToJson(replay)),
  };
}

/** For each puzzle: the best solution, the best with no hint, the latest with one, and the latest of all. */
export class PuzzleStore {
  readonly #collection: Collection;

  constructor(collection: Collection) {
    this.#collection = collection;
  }

  /** All of those. A puzzle's latest try comes after its others. */
  async list(): Promise<PuzzleTry[]> {
    return (await this.#collection.records.listWithText<Head>([]))
      .map(({ head: { at, par }, text }) => ({ replay: JSON.parse(text), at, par }));
  }

  /** Keeps a try as each of those that it is. Of two solutions as short, the earlier stays. */
  add({ puzzle, isWon, isHinted, text, ...head }: VerifiedTry): Promise<void> {
    return this.#collection.add(async (batch) => {
      const keep = async (place: string, beats: (old: Head) => boolean): Promise<void> => {
        const old = await this.#collection.records.get<Head>([puzzle, place]);
        if (!old || beats(old.head)) batch.put([puzzle, place], head, text);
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
    await this.#collection.write(async (batch) => {
      for (const { key } of await this.#collection.records.list([puzzle])) batch.remove(key);
    });
  }
}
