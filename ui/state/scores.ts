import { type Signal, signal } from "@preact/signals";
import type { Replay } from "../../model/match.ts";
import { replayFromJson } from "../../model/replay_reader.ts";
import type { Receipt, Table } from "../protocol.ts";
import { type Api, requestTo } from "../remote/api.ts";
import type { Outbox } from "../remote/outbox.ts";
import { Fetched } from "./fetched.ts";
import type { Game } from "./game.ts";

/** A score that has just earned a place, with its game if that is still on the board. */
export interface NewScore {
  readonly receipt: Receipt;
  readonly game?: Game;
}

/** The high-score tables. */
export class Scores {
  readonly #api: Api;
  readonly #outbox: Outbox;
  readonly tables = new Fetched<readonly Table[]>(() => this.#api.call("GET /api/scores"));
  /** The score whose name the High Scores window asks for. */
  readonly newScore: Signal<NewScore | undefined> = signal(undefined);

  constructor(api: Api, outbox: Outbox) {
    this.#api = api;
    this.#outbox = outbox;
  }

  /** Changes the name on the new score. */
  rename(name: string): void {
    const newScore = this.newScore.peek()!, { table, id } = newScore.receipt;
    const rows = table.rows.map((row) => row.id === id ? { ...row, name } : row);
    this.newScore.value = {
      ...newScore,
      receipt: { ...newScore.receipt, table: { ...table, rows } },
    };
    const input = { params: { table: table.id, id }, body: { name } };
    this.#outbox.post(`name-${id}`, requestTo("PATCH /api/scores/:table/:id", input));
  }

  /** The replay of a listed score. */
  async replayOf(table: string, id: string): Promise<Replay> {
    const json = await this.#api.call("GET /api/scores/:table/:id/replay", {
      params: { table, id },
    });
    return replayFromJson(json, "replay");
  }
}
