import { type Chapter, chapters, type Puzzle } from "../../levels/puzzles/chapters.ts";
import { puzzleWorld } from "../../levels/worlds.ts";
import { type Level, nameKey, puzzleIdentity, sameName } from "../../model/levels/level.ts";
import { parseWrittenLevel } from "../../model/levels/text/stored_level.ts";
import { formatLevel } from "../../model/levels/text/writer.ts";
import type { Replay } from "../../model/matches/match.ts";
import { movesIn } from "../../model/replays/puzzle_moves.ts";
import { replayFromJson } from "../../model/replays/reader.ts";
import { replayToJson } from "../../model/replays/writer.ts";
import { countMoves } from "../../model/rules/puzzle/moves.ts";
import { requestTo } from "../remote/api.ts";
import type { Connection } from "./connection.ts";
import { Fetched } from "./fetched.ts";
import type { Levels } from "./levels.ts";

/** So many of a chapter's puzzles that are not yet solved are open at a time. */
const OPEN_AT_ONCE = 2;

/** A try at a puzzle. */
export interface Try extends Puzzle {
  readonly moves: string;
  readonly isWon: boolean;
  readonly isHinted: boolean;
  /** When its last move was made. */
  readonly at: number;
}

/** How far the player has got with a puzzle. */
interface PuzzleStanding {
  /** One for a solution, and another for par with no hint. */
  readonly stars: number;
  readonly best?: Try;
  /** The latest try, if it is not over. */
  readonly inHand?: Try;
  /** Whether a hint has been taken, in any tab, and no solution has followed it. */
  readonly isHinted: boolean;
}

/** The puzzles that there are, and how far the player has got with each. */
export class Puzzles {
  readonly #connection: Connection;
  readonly #levels: Levels;
  readonly #identities = new WeakMap<Level, string>();
  #chapters: readonly Chapter[] | undefined;

  /** The tries that are kept. A puzzle's latest comes after its others. */
  readonly tries = new Fetched<readonly Try[]>(async () =>
    (await this.#connection.read("GET /api/puzzles")).map(({ replay: json, par, at }) => {
      const replay = replayFromJson(json, "replay");
      return {
        level: replay.setup.levels[0],
        par,
        at,
        isHinted: replay.assisted,
        ...movesIn(replay, "replay"),
      };
    })
  );

  constructor(connection: Connection, levels: Levels) {
    this.#connection = connection;
    this.#levels = levels;
  }

  get chapters(): readonly Chapter[] {
    return this.#chapters ??= chapters();
  }

  /** The chapters that count towards the whole. */
  get mainChapters(): Chapter[] {
    return this.chapters.filter(({ isOptional }) => !isOptional);
  }

  get builtIn(): Puzzle[] {
    return this.chapters.flatMap(({ puzzles }) => puzzles);
  }

  /** The built-in puzzles that are to be solved next. All the optional ones are open. */
  get open(): Puzzle[] {
    return this.chapters.flatMap(({ puzzles, isOptional }) =>
      puzzles.filter(({ level }) => !this.standingOn(level).best).slice(
        0,
        isOptional ? undefined : OPEN_AT_ONCE,
      )
    );
  }

  /** Of the listed puzzles, the one that was last left in the middle, if any is. */
  get inHand(): Level | undefined {
    const isListed = ({ level }: Try): boolean =>
      !!this.chapterOf(level) ||
      [...this.saved, ...this.fromFiles].some((one) => this.isSame(one.level, level));
    const begun = (this.tries.value ?? []).filter((one) =>
      one.moves && this.standingOn(one.level).inHand === one && isListed(one)
    );
    return begun.sort((a, b) => a.at - b.at).at(-1)?.level;
  }

  /** The puzzles that the player has saved. */
  get saved(): Puzzle[] {
    return (this.#levels.list.value?.saved ?? []).filter(({ level }) => level.puzzle).map((
      { level },
    ) => ({ level }));
  }

  /** Those that have been tried, and are not built in, saved or deleted. Of each name, the one that was last played. */
  get fromFiles(): Puzzle[] {
    const byName = new Map(this.#triesAtFiles().map(({ level }) => [nameKey(level.name), level]));
    for (const { level } of this.saved) byName.delete(nameKey(level.name));
    return [...byName.values()].sort((a, b) => a.name.localeCompare(b.name)).map((level) => ({
      level,
    }));
  }

  /** The latest comes last. */
  #triesAtFiles(): Try[] {
    const removed = (this.#levels.list.value?.removed ?? []).filter(({ text }) =>
      /exit=/i.test(text)
    );
    const known = [...this.builtIn, ...this.saved].map(({ level }) => level)
      .concat(removed.map(({ text }) => parseWrittenLevel(text, "untitled")));
    return (this.tries.value ?? []).filter(({ level }) =>
      !known.some((other) => this.isSame(other, level))
    )
      .sort((a, b) => a.at - b.at);
  }

  /** The chapter that a level is in, if it is built in. */
  chapterOf(level: Level): Chapter | undefined {
    return this.chapters.find(({ puzzles }) =>
      puzzles.some((one) => this.isSame(one.level, level))
    );
  }

  /** The look of a puzzle, which is its chapter's. */
  worldOf(level: Level): string {
    return puzzleWorld(this.mainChapters.indexOf(this.chapterOf(level)!));
  }

  /** The stars that have been earned on some puzzles. */
  starsOn(puzzles: readonly Puzzle[]): number {
    return puzzles.reduce((sum, { level }) => sum + this.standingOn(level).stars, 0);
  }

  /** What a first solution of a puzzle would complete, if anything: its chapter, or all of them. */
  completedBy(level: Level): Chapter | undefined {
    const whole = {
      title: "Every puzzle",
      puzzles: this.mainChapters.flatMap(({ puzzles }) => puzzles),
    };
    return [whole, ...this.chapters].find(({ puzzles }) => {
      const left = puzzles.filter((one) => !this.standingOn(one.level).best);
      return left.length === 1 && this.isSame(left[0].level, level);
    });
  }

  /** A level with all that is known of it. */
  puzzleOf(level: Level): Puzzle {
    return this.builtIn.find((one) => this.isSame(one.level, level)) ??
      { level, par: this.#triesAt(level).findLast(({ par }) => par !== undefined)?.par };
  }

  standingOn(level: Level): PuzzleStanding {
    const tries = this.#triesAt(level);
    const latest = tries.at(-1);
    const won = tries.filter(({ isWon }) => isWon);
    const [best] = won.toSorted((a, b) => countMoves(a.moves) - countMoves(b.moves));
    const par = best && this.puzzleOf(level).par;
    const isPerfect = won.some(({ moves, isHinted }) => !isHinted && countMoves(moves) === par);
    return {
      stars: Number(!!best) + Number(isPerfect),
      best,
      inHand: latest?.isWon ? undefined : latest,
      isHinted: tries.findLast(({ isHinted }) => isHinted)?.isWon === false,
    };
  }

  /** Stores a try. Those with the same `playingId` replace each other while they wait, unless they are won. */
  keep(one: Omit<Try, "at">, replay: Replay, playingId: string): void {
    const { level, isWon, isHinted, par } = one;
    const body = {
      replay: replayToJson({ ...replay, assisted: isHinted }),
      at: Date.now(),
      par,
    };
    this.tries.set([
      ...(this.tries.peek() ?? []).filter((old) => old.isWon || !this.isSame(old.level, level)),
      { ...one, at: body.at },
    ]);
    this.#connection.outbox.post(
      `puzzle-${isWon ? crypto.randomUUID() : playingId}`,
      requestTo("POST /api/puzzles", { body }),
    );
  }

  /** Removes all that is stored of a puzzle that came from a file, and of its earlier versions. */
  forget({ name }: Level): void {
    for (const { level } of this.#triesAtFiles()) {
      if (sameName(level.name, name)) this.#remove(level);
    }
  }

  #remove(level: Level): void {
    this.tries.set((this.tries.peek() ?? []).filter((old) => !this.isSame(old.level, level)));
    this.#connection.outbox.post(
      `puzzle-${crypto.randomUUID()}`,
      requestTo("DELETE /api/puzzles", { body: { text: formatLevel(level) } }),
    );
  }

  #triesAt(level: Level): Try[] {
    return (this.tries.value ?? []).filter((one) => this.isSame(one.level, level));
  }

  /** Whether two levels are one puzzle, whatever their names. */
  isSame(...levels: [Level, Level]): boolean {
    const known = this.#identities;
    const [a, b] = levels.map((level) =>
      known.get(level) ?? known.set(level, puzzleIdentity(level)).get(level)
    );
    return a === b;
  }
}
