import { cleanName, formatTime, grouped } from "../base/text.ts";
import type { Speed } from "../game/rules.ts";

/** The number of scores in a table. */
const TABLE_LENGTH = 10;

/** The name of a player who has given none. */
export const DEFAULT_NAME = "Player";

/** One row of a table. */
export interface Score {
  /** Stands for the game itself, so that the same game is never listed twice. */
  readonly id: string;
  /** Who played. */
  readonly name: string;
  /** The points. */
  readonly score: number;
  /** The apples eaten. */
  readonly apples: number;
  /** The speed it was played at. */
  readonly speed: Speed;
  /** When it was saved, in ISO 8601 and UTC, so that text order is time order. */
  readonly date: string;
  /** A Sprint's time, in milliseconds. */
  readonly time?: number;
  /** Its time after each of the first four fifths of its apples. */
  readonly splits?: readonly number[];
  /** Whether it was paused. */
  readonly paused?: boolean;
}

/** The ten best scores, or shortest times. An earlier score is ahead of an equal later one; zero is never listed. */
export class HighScores<Row extends Score = Score> {
  #rows: Row[] = [];

  /** Starts with the best of `rows`. */
  constructor(rows: Iterable<Row> = []) {
    for (const row of rows) this.add(row);
  }

  /** The rows, best first. */
  get rows(): readonly Row[] {
    return this.#rows;
  }

  /** A game's rank from 1, if it is listed. */
  rankOf(id: string): number | undefined {
    return this.#rows.findIndex((row) => row.id === id) + 1 || undefined;
  }

  /** Lists a score if it is good enough and new, and returns its rank from 1 if it is listed. */
  add(row: Row): number | undefined {
    if (row.score > 0 && !this.rankOf(row.id)) {
      this.#rows = [...this.#rows, named(row, row.name)]
        .sort(byRank).slice(0, TABLE_LENGTH);
    }
    return this.rankOf(row.id);
  }

  /** Changes the name on a row, and says whether the row is there. */
  rename(id: string, name: string): boolean {
    this.#rows = this.#rows.map((row) => row.id === id ? named(row, name) : row);
    return this.rankOf(id) !== undefined;
  }
}

/** Sorts the scores of one table, best first. */
export function byRank(a: Score, b: Score): number {
  const lead = a.time && b.time ? a.time - b.time : b.score - a.score;
  return lead || Number(a.date > b.date) - Number(a.date < b.date);
}

/** What a score is ranked by, as a table shows it. */
export function figureOf({ score, time }: Pick<Score, "score" | "time">): string {
  return time === undefined ? grouped(score) : formatTime(time);
}

function named<Row extends Score>(row: Row, name: string): Row {
  return { ...row, name: cleanName(name) || DEFAULT_NAME };
}
