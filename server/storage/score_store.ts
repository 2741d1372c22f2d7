import { HighScores, type Score } from "../../model/high_scores.ts";
import type { Table } from "../../ui/protocol.ts";
import type { BlobRef, Database } from "./database.ts";
import { DamageError } from "./errors.ts";
import type { VerifiedGame } from "./verified_game.ts";

interface StoredRow extends Score {
  readonly replay: BlobRef;
}

interface StoredTable extends Table {
  readonly rows: readonly StoredRow[];
}

/** A score with its table and the text of its replay. */
export interface FullScore extends Score {
  readonly table: Omit<Table, "rows">;
  readonly replay: string;
}

/** The high-score tables and their replays. Any number of processes may use them at once. */
export class ScoreStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Every table, by title. */
  async tables(): Promise<Table[]> {
    return (await this.#db.list<StoredTable>(["tables"])).map(withoutReplays)
      .sort((a, b) => Number(a.title > b.title) - Number(a.title < b.title));
  }

  /** Lists a game if it earns a place, and returns its table. */
  async add(game: VerifiedGame, name: string, date: string): Promise<Table> {
    const row = { ...game.result, name, date };
    const current = await this.#db.get<StoredTable>(["tables", game.table.id]);
    const trial = new HighScores<Score>(current?.rows);
    if (trial.rankOf(row.id) || !trial.add(row)) {
      return withoutReplays(current ?? { ...game.table, rows: [] });
    }
    const replay = await this.#db.putBlob(game.replay);
    const rows = await this.#change(game.table, [replay], (old) => [...old, { ...row, replay }]);
    return withoutReplays({ ...game.table, rows });
  }

  /** Changes the name on a score, and returns its table; undefined if it is not listed. */
  async rename(tableId: string, id: string, name: string): Promise<Table | undefined> {
    const { after } = await this.#db.update<StoredTable>(["tables", tableId], (table) => {
      const scores = new HighScores(table?.rows);
      return table && scores.rename(id, name) ? { ...table, rows: scores.rows } : table;
    });
    return after?.rows.some((row) => row.id === id) ? withoutReplays(after) : undefined;
  }

  /** The text of a listed score's replay. */
  async replay(tableId: string, id: string): Promise<string | undefined> {
    const table = await this.#db.get<StoredTable>(["tables", tableId]);
    const row = table?.rows.find((row) => row.id === id);
    return row && await this.#db.getBlob(row.replay);
  }

  /** Every score with its replay. */
  async everything(): Promise<FullScore[]> {
    const scores: FullScore[] = [];
    for (const { rows, ...table } of await this.#db.list<StoredTable>(["tables"])) {
      for (const row of rows) {
        const replay = await this.#db.getBlob(row.replay);
        if (replay !== undefined) scores.push({ ...row, table, replay });
        else if (await this.#isListed(table.id, row.replay)) {
          throw new DamageError("a replay is missing");
        }
      }
    }
    return scores;
  }

  /** Removes exactly these scores: one saved since they were read stays. */
  async remove(scores: readonly FullScore[]): Promise<void> {
    const ids = new Set(scores.map((score) => score.id));
    for (const table of new Map(scores.map(({ table }) => [table.id, table])).values()) {
      await this.#change(table, [], (rows) => rows.filter((row) => !ids.has(row.id)));
    }
  }

  async #isListed(tableId: string, replay: BlobRef): Promise<boolean> {
    const table = await this.#db.get<StoredTable>(["tables", tableId]);
    return table?.rows.some((row) => row.replay.id === replay.id) ?? false;
  }

  /** Rewrites a table's rows, then deletes the old and `added` replays that have no row. */
  async #change(
    table: Omit<Table, "rows">,
    added: readonly BlobRef[],
    change: (rows: readonly StoredRow[]) => StoredRow[],
  ): Promise<readonly StoredRow[]> {
    const { before, after } = await this.#db.update<StoredTable>(["tables", table.id], (old) => {
      const { rows } = new HighScores(change(old?.rows ?? []));
      return rows.length > 0 ? { ...table, rows } : undefined;
    });
    const rows = after?.rows ?? [];
    for (const replay of [...added, ...before?.rows.map((row) => row.replay) ?? []]) {
      if (!rows.some((row) => row.replay.id === replay.id)) await this.#db.deleteBlob(replay);
    }
    return rows;
  }
}

function withoutReplays(table: StoredTable): Table {
  return { ...table, rows: table.rows.map(({ replay: _, ...row }) => row) };
}
