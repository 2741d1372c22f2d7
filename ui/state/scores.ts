import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Replay } from "../../model/matches/match.ts";
import { replayFromJson } from "../../model/replays/reader.ts";
import { HighScores } from "../../model/scores/high_scores.ts";
import { scoreOf } from "../../model/scores/sprint_times.ts";
import { earlierTableOf, type TableName, tableOf } from "../../model/scores/table_id.ts";
import type { Receipt } from "../../server/stores/scores/routes.ts";
import type { Best, Table } from "../../server/stores/scores/score_store.ts";
import { requestTo } from "../remote/api.ts";
import type { BrowserStorage } from "../remote/browser_storage.ts";
import type { Connection } from "./connection.ts";
import type { CurrentGame } from "./current_game.ts";
import { Fetched } from "./fetched.ts";
import type { Game } from "./game.ts";
import type { Navigation } from "./navigation.ts";

/** The end of a lone person's game. */
interface GameEnd {
  readonly game: Game;
  readonly isNewBest: boolean;
  /** True for a moment, in which nothing covers the board. */
  readonly isJustNow: boolean;
  /** The places that it has earned, as far as the server has said. */
  readonly places: readonly Receipt[];
}

/** The high-score tables. */
export class Scores {
  readonly #connection: Connection;
  readonly #current: CurrentGame;
  readonly #navigation: Navigation;
  readonly #tabMemory: BrowserStorage;
  /** The current game's table, even if it is empty. Null if it has none. */
  readonly own = new Fetched<Table | null>(() => this.#loadOwn());
  /** The best on that table, which may be a game that is no longer listed. */
  readonly ownBest = new Fetched<Best | undefined>(async () => {
    const table = await tableOf(this.#current.game.peek().match.setup);
    return table &&
      (await this.#connection.read("GET /api/bests/:tables", { params: { tables: table.id } }))[0];
  });
  /** The games begun on that table, if it is a Sprint's. */
  readonly ownTries = new Fetched<number>(async () => {
    const { setup } = this.#current.game.peek().match;
    const table = setup.mode === "sprint" && await tableOf(setup);
    return table
      ? await this.#connection.read("GET /api/tries/:table", { params: { table: table.id } })
      : 0;
  });
  /** The replay of that table's top score, fetched when a game begins. */
  readonly bestReplay: Fetched<{ id: string; replay: Replay } | undefined> = new Fetched(
    async () => {
      const table = this.own.peek();
      const id = table?.rows.at(0)?.id;
      if (!id || id === this.bestReplay.peek()?.id) return this.bestReplay.peek();
      const params = { table: table.id, id };
      const json = await this.#connection.api.call("GET /api/scores/:table/:id/replay", { params });
      return { id, replay: replayFromJson(json, "replay") };
    },
  );
  readonly names = new Fetched<readonly TableName[]>(() =>
    this.#connection.read("GET /api/tables")
  );
  /** The current game's table under its twists' earlier rules, whether or not that has scores. */
  readonly ownEarlier = new Fetched<TableName | undefined>(() =>
    earlierTableOf(this.#current.game.peek().match.setup)
  );
  /** The table at the address; with none there, the current game's or else the first. */
  readonly shown = new Fetched<Table | null>(async () => {
    const id = this.#navigation.address.peek().table;
    const own = await this.#loadOwn();
    if (own && (id ?? own.id) === own.id) return own;
    const table = id ?? (await this.#connection.read("GET /api/tables")).at(0)?.id;
    return table
      ? await this.#connection.read("GET /api/tables/:table", { params: { table } })
      : null;
  });
  readonly latestEnd: Signal<GameEnd | undefined> = signal(undefined);
  /** The game whose new best is being celebrated, once its crash has been seen. */
  readonly celebrated: ReadonlySignal<Game | undefined> = computed(() => {
    const end = this.latestEnd.value;
    const isShown = end?.game === this.#current.game.value && !end.isJustNow;
    return isShown && end.isNewBest ? end.game : undefined;
  });

  constructor(
    connection: Connection,
    current: CurrentGame,
    navigation: Navigation,
    tabMemory: BrowserStorage,
  ) {
    this.#tabMemory = tabMemory;
    this.#connection = connection;
    this.#current = current;
    this.#navigation = navigation;
  }

  /** Asks again for the tables that are on the page. */
  async refresh(): Promise<void> {
    const isOpen = this.#navigation.dialog.peek() === "scores";
    await Promise.all(
      [this.own, this.ownBest, this.ownTries, ...isOpen ? [this.shown, this.names] : []].map((
        one,
      ) => one.refresh()),
    );
  }

  /** Changes what is known of a game's end, unless a later one has ended. */
  amendEnd(game: Game, changes: Partial<GameEnd>): void {
    const end = this.latestEnd.peek();
    if (end?.game === game) this.latestEnd.value = { ...end, ...changes };
  }

  /** Lists the current game in the page's copy of its table, under its playingId, while the server can't. */
  anticipate(game: Game, name: string): void {
    this.own.anticipate((table) =>
      table ? { ...table, rows: listedWith(table, game, name).rows } : null
    );
  }

  /** Whether the page's copy of its table has nothing as good as the current game. */
  isBest(game: Game): boolean {
    const table = this.own.peek();
    return !!table && listedWith(table, game, "").rankOf(game.playingId) === 1;
  }

  /** Changes the name on a score. */
  rename(tableId: string, id: string, name: string): void {
    const renamed = (table: Table): Table => {
      const scores = new HighScores(table.rows);
      return scores.rename(id, name) ? { ...table, rows: scores.rows } : table;
    };
    for (const copy of [this.own, this.shown]) {
      if (copy.peek()?.id === tableId) copy.set(renamed(copy.peek()!));
    }
    this.#unnamed = this.#unnamed.filter((score) => score.id !== id);
    const end = this.latestEnd.peek();
    const places = end?.places.map((place) => ({ ...place, table: renamed(place.table) }));
    if (end) this.amendEnd(end.game, { places });
    const input = {
      params: { table: tableId, id },
      body: { name, at: Date.now(), remember: false },
    };
    this.#connection.outbox.post(`name-${id}`, requestTo("PATCH /api/scores/:table/:id", input));
  }

  /** Changes the name on the latest game's scores. */
  renameLatest(name: string): void {
    for (const { table, id } of this.latestEnd.peek()?.places ?? []) {
      this.rename(table.id, id, name);
    }
  }

  /** Remembers places that were earned before any name was given. */
  noteUnnamed(places: readonly Receipt[]): void {
    this.#unnamed = [...this.#unnamed, ...places.map(({ table, id }) => ({ table: table.id, id }))];
  }

  /** Puts a name on those. */
  nameUnnamed(name: string): void {
    for (const { table, id } of this.#unnamed) this.rename(table, id, name);
  }

  get #unnamed(): readonly { table: string; id: string }[] {
    return this.#tabMemory.get("unnamed") ?? [];
  }

  set #unnamed(scores: readonly { table: string; id: string }[]) {
    this.#tabMemory.set("unnamed", scores);
  }

  async #loadOwn(): Promise<Table | null> {
    const name = await tableOf(this.#current.game.peek().match.setup);
    if (!name) return null;
    const table = await this.#connection.read("GET /api/tables/:table", {
      params: { table: name.id },
    });
    return table ?? { ...name, rows: [] };
  }
}

function listedWith({ rows }: Table, { playingId, match }: Game, name: string): HighScores {
  return new HighScores([...rows, {
    id: playingId,
    name,
    date: new Date().toISOString(),
    ...scoreOf(match),
  }]);
}
