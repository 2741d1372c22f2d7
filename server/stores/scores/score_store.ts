import { builtInLevels } from "../../../levels/catalog.ts";
import { portalLevels } from "../../../levels/portal_levels.ts";
import { byRank, HighScores, type Score } from "../../../model/scores/high_scores.ts";
import { classicTableId, countsTries, type TableName } from "../../../model/scores/table_id.ts";
import { type Additions, addTo, type Records } from "../records.ts";
import { isStale } from "../staleness.ts";

/** A high-score table. */
export interface Table extends TableName {
  readonly rows: readonly Score[];
}

/** The most points, and the most apples, of any game on a table. */
export interface Best {
  readonly score: number;
  readonly apples: number;
}

/** A score with all that is stored about it. */
export interface FullScore extends Score {
  readonly table: TableName;
  /** The id of this playing, which tells it from any other with the same moves. Stored formats give it this name. */
  readonly mark?: string;
  /** The text of its replay. */
  readonly replay: string;
}

/** What remains of the games that a table does not list. */
export interface Unlisted {
  /** The table's id. */
  readonly table: string;
  /** The most apples of any, or 0 if a listed game has as many. */
  readonly apples: number;
  /** The id of each try's playing, or else of its game. */
  readonly tries: readonly string[];
}

/** All that the store holds. */
export interface AllScores {
  readonly scores: readonly FullScore[];
  readonly unlisted: readonly Unlisted[];
}

interface Row extends Omit<FullScore, "replay"> {
  /** When its name was typed, if the page said. */
  readonly namedAt?: number;
}

/** The scores that are outside their top tens once some have been added. */
interface Placings {
  /** Those that were listed before. */
  readonly displaced: Row[];
  /** Those of the new ones. */
  readonly unplaced: Row[];
}

/**
 * The high-score tables: a record for each score, whose text is its replay, and one for each title.
 * Of a game that is not listed there remain its try, and its apples if no listed one has more.
 */
export class ScoreStore {
  readonly #records: Records;
  #builtInTitles: Promise<Map<string, string>> | undefined;

  constructor(records: Records) {
    this.#records = records;
  }

  /** The id and title of every table, by title. */
  async names(): Promise<TableName[]> {
    const stored = await this.#records.list<TableName>(["title"]);
    return byTitle(stored.map(({ head }) => head));
  }

  /** One table, if it has any scores. */
  async table(id: string): Promise<Table | undefined> {
    return tablesOf(await this.#rows(id))[0];
  }

  /** Every table, by title. */
  async tables(): Promise<Table[]> {
    return tablesOf(await this.#rows());
  }

  /** The most points and apples on a table. */
  async best(id: string): Promise<Best> {
    const rows = await this.#rows(id);
    const score = Math.max(0, ...rows.map(({ score }) => score));
    return { score, apples: Math.max(await this.#unlistedApples(id), mostApples(rows)) };
  }

  /** The number of games that have been begun on a table that counts them. */
  async tries(id: string): Promise<number> {
    const noted = await this.#records.list(["try", id]);
    const rows = await this.#rows(id);
    return new Set([...noted.map(({ key }) => key[2]), ...rows.map(tryOf)]).size;
  }

  /** Counts a playing, however it goes on. */
  noteTry(tableId: string, playingId: string): Promise<void> {
    return this.#records.write((changes) => changes.put(["try", tableId, playingId], {}, ""));
  }

  /** The text of a listed score's replay. */
  async replay(tableId: string, id: string): Promise<string | undefined> {
    const records = this.#records;
    return (await records.getWithText(["row", tableId, id]))?.text;
  }

  /** Every score with its replay, table by table and best first, and what remains of the other games. */
  async everything(): Promise<AllScores> {
    const records = this.#records;
    const unlisted = new Map<string, { apples: number; tries: string[] }>();
    const scores = (await records.listWithText<Row>(["row"])).map(({ head, text }) => ({
      ...head,
      replay: text,
    }));
    for (const kind of ["apples", "try"]) {
      for (
        const { key: [, table, tryId], head } of await records.list<{ apples?: number }>([kind])
      ) {
        if (!unlisted.has(table)) unlisted.set(table, { apples: head.apples ?? 0, tries: [] });
        if (tryId) unlisted.get(table)!.tries.push(tryId);
      }
    }
    return {
      scores: [...byTable(scores).values()].flatMap((rows) => rows.sort(byRank)),
      unlisted: [...unlisted].map(([table, rest]) => ({ table, ...rest })),
    };
  }

  /** Lists those of some scores that are new and earn a place. */
  add(scores: readonly FullScore[]): Promise<void> {
    return this.#records.write(async (changes) => {
      const { displaced } = await this.#addTo(changes, scores);
      for (const { table, id } of displaced) changes.remove(["row", table.id, id]);
    });
  }

  /** Adds all that another store held. A score that this pushes out of a top ten stays stored. */
  async merge({ scores, unlisted }: AllScores): Promise<Placings> {
    const placings = await addTo(this.#records, (additions) => this.#addTo(additions, scores));
    await addTo(this.#records, async (additions) => {
      for (const { table, apples, tries } of unlisted) {
        if (apples > await this.#unlistedApples(table)) {
          additions.put(["apples", table], { apples }, "");
        }
        for (const tryId of tries) additions.put(["try", table, tryId], {}, "");
      }
    });
    return placings;
  }

  async #addTo(changes: Additions, scores: readonly FullScore[]): Promise<Placings> {
    const placings: Placings = { displaced: [], unplaced: [] };
    for (const [id, newcomers] of byTable(scores)) {
      const stored = await this.#rows(id);
      const old = new HighScores(stored).rows;
      const best = new HighScores<Row | FullScore>([...old, ...newcomers]);
      const listed = await this.#records.get<TableName>(["title", id]);
      // A table keeps its first title, and a built-in level's has that level's name.
      const table = listed?.head ?? old[0]?.table ?? await this.#firstName(newcomers[0].table);
      if (!listed && best.rows.length > 0) changes.put(["title", id], table, "");
      for (const row of best.rows) {
        if (!("replay" in row)) continue;
        const { replay, ...head } = row;
        changes.put(["row", id, row.id], { ...head, table }, replay);
      }
      const isOut = (row: Score): boolean => !best.rankOf(row.id);
      const isNew = (row: Score): boolean => !stored.some((other) => other.id === row.id);
      placings.displaced.push(...old.filter(isOut));
      placings.unplaced.push(...newcomers.filter(isOut).filter(isNew));
      const unlisted = [...old, ...newcomers].filter(isOut);
      await this.#noteUnlisted(changes, table, unlisted, mostApples(best.rows));
    }
    return placings;
  }

  async #noteUnlisted(
    changes: Additions,
    table: TableName,
    games: readonly Row[],
    listedApples: number,
  ): Promise<void> {
    const apples = mostApples(games);
    if (apples > listedApples && apples > await this.#unlistedApples(table.id)) {
      changes.put(["apples", table.id], { apples }, "");
    }
    for (const game of countsTries(table) ? games : []) {
      changes.put(["try", table.id, tryOf(game)], {}, "");
    }
  }

  async #unlistedApples(id: string): Promise<number> {
    return (await this.#records.get<{ apples: number }>(["apples", id]))?.head.apples ??
      0;
  }

  /**
   * Changes the name on a game, in every table that lists it, unless it was typed before the present
   * one. Says whether the score is listed.
   */
  rename(tableId: string, id: string, name: string, at: number): Promise<boolean> {
    return this.#records.write(async (changes) => {
      const records = this.#records;
      const record = await records.get<Row>(["row", tableId, id]);
      if (!record) return false;
      // Only a Sprint is entered in several tables.
      const candidates = record.head.time ? await records.list<Row>(["row"]) : [record];
      for (const { key, head } of candidates) {
        if (isSameRun(head, record.head) && !isStale(at, head.namedAt)) {
          changes.put(key, { ...head, name, namedAt: at });
        }
      }
      return true;
    });
  }

  /** Removes every score, once `keep` has put them somewhere safe. Returns what that returned. */
  clear<T>(keep: (all: AllScores) => Promise<T>): Promise<T> {
    return this.#records.write(async (changes) => {
      const result = await keep(await this.everything());
      for (const { key } of await this.#records.list([])) changes.remove(key);
      return result;
    });
  }

  async #rows(...tableId: [string] | []): Promise<Row[]> {
    return (await this.#records.list<Row>(["row", ...tableId])).map(({ head }) => head);
  }

  async #firstName(table: TableName): Promise<TableName> {
    this.#builtInTitles ??= Promise.all(
      [...builtInLevels(), ...portalLevels()].map(async (level) =>
        [await classicTableId(level), level.name] as const
      ),
    ).then((pairs) => new Map(pairs));
    const level = (await this.#builtInTitles).get(table.id);
    return level ? { ...table, title: level, level } : table;
  }
}

function isSameRun(a: Row, b: Row): boolean {
  if (a.table.id === b.table.id) return a.id === b.id;
  return a.time !== undefined && a.mark === b.mark && (a.mark !== undefined || a.date === b.date);
}

function tryOf({ mark, id }: Row): string {
  return mark ?? id;
}

function mostApples(games: readonly Score[]): number {
  return games.reduce((most, { apples }) => Math.max(most, apples), 0);
}

function byTable<T extends { table: TableName }>(scores: readonly T[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const score of scores) {
    if (!groups.has(score.table.id)) groups.set(score.table.id, []);
    groups.get(score.table.id)!.push(score);
  }
  return groups;
}

function byTitle<T extends TableName>(tables: T[]): T[] {
  return tables.sort((a, b) => Number(a.title > b.title) - Number(a.title < b.title));
}

function tablesOf(all: readonly Row[]): Table[] {
  return byTitle([...byTable(all).values()].map((rows) => ({
    ...rows[0].table,
    rows: new HighScores(rows).rows.map(
      ({ id, name, score, apples, speed, date, time, splits, paused }) => {
        return { id, name, score, apples, speed, date, time, splits, paused };
      },
    ),
  })));
}
