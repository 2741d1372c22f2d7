import { Fields } from "../../model/base/json.ts";
import { cleanName } from "../../model/base/text.ts";
import type { Replay } from "../../model/matches/match.ts";
import { COMPUTERS } from "../../model/players/computers.ts";
import { continues } from "../../model/replays/continues.ts";
import { replayFromJson } from "../../model/replays/reader.ts";
import { replayToJson } from "../../model/replays/writer.ts";
import type { RequestOf } from "../../server/api/protocol.ts";
import type { GameStatus, StoredGame } from "../../server/stores/games.ts";
import { botIndex, type Player } from "../play/seated_match.ts";
import { requestTo } from "../remote/api.ts";
import type { BrowserStorage } from "../remote/browser_storage.ts";
import type { Connection } from "./connection.ts";
import { Fetched } from "./fetched.ts";
import type { Game } from "./game.ts";

/** What messages call a stored game. */
export const STORED_GAME = "The unfinished game";

/** A ghost of more steps is too large to send with every save. */
const MAX_GHOST_STEPS = 100_000;

/** A stored game's replay, who was playing it, and any ghost that they were racing. */
export function readStoredGame(
  { document }: StoredGame,
): { replay: Replay; players: Player[]; ghost?: Replay; owner?: string } {
  const fields = new Fields(document, STORED_GAME);
  const options = fields.raw("options");
  fields.expectVersion("version", 1);
  const replay = replayFromJson(fields.raw("replay"), STORED_GAME);
  // A game for one is stored only once a person has it.
  const seats: unknown[] = Array.isArray(options) && replay.setup.seats > 1 ? options : [];
  const players = replay.turns.map((_, seat) =>
    COMPUTERS.find((one) => one === seats[seat]) ??
      (botIndex(seats[seat]) === undefined ? "person" : seats[seat] as Player)
  );
  const ghost = fields.raw("ghost");
  const owner = fields.raw("owner");
  return {
    replay,
    players,
    ghost: ghost ? replayFromJson(ghost, STORED_GAME) : undefined,
    owner: typeof owner === "string" ? cleanName(owner) : undefined,
  };
}

/** The games on the server that are, or lately were, under way. */
export class UnfinishedGames {
  readonly #connection: Connection;
  readonly #tabMemory: BrowserStorage;
  /** For each game that the server has, how far and as what. Its outbox key is this tab's alone. */
  readonly #stored = new WeakMap<Game, { key: string; steps: number; status: GameStatus }>();
  /** The latest first. */
  readonly list = new Fetched<readonly StoredGame[]>(() => this.#connection.read("GET /api/games"));

  constructor(connection: Connection, tabMemory: BrowserStorage) {
    this.#connection = connection;
    this.#tabMemory = tabMemory;
  }

  /** The game to open the page on: the one that this tab had before a reload, or the latest open one. */
  toResume(): StoredGame | undefined {
    const games = this.list.peek()?.filter(({ document }) => document) ?? [];
    const own = this.#tabMemory.get<{ mark: string; steps: number }>("game");
    const alike = games.filter(({ mark }) => mark === own?.mark);
    return alike.find((game) => readStoredGame(game).replay.steps === own?.steps) ?? alike[0] ??
      games.find(({ status }) => status === "open");
  }

  /** The stored games, but for any position that a game on the board has been through. */
  otherThan({ playingId, match }: Game): StoredGame[] {
    return this.list.value?.filter((game) =>
      game.document &&
      !(game.mark === playingId && continues(match.replay(), readStoredGame(game).replay))
    ) ?? [];
  }

  /** Whether the server has been given a game, or gave it. */
  has(game: Game): boolean {
    return this.#stored.has(game);
  }

  /** Notes that a game is as the server has it. */
  noteStored(game: Game, status: GameStatus): string {
    const { playingId: mark, match: { steps } } = game;
    const key = this.#stored.get(game)?.key ?? `game-${crypto.randomUUID()}`;
    this.#stored.set(game, { key, steps, status });
    if (status === "open") this.#tabMemory.set("game", { mark, steps });
    else if (this.#tabMemory.get<{ mark: string }>("game")?.mark === mark) {
      this.#tabMemory.set("game", undefined);
    }
    return key;
  }

  /** Stores a game, unless nothing about it has changed. */
  save(game: Game, status: GameStatus, isUrgent = false): void {
    const { playingId: mark, match, players, ghost } = game;
    const old = this.#stored.get(game);
    if (old?.steps === match.steps && old.status === status) return;
    const document = {
      version: 1,
      options: players,
      owner: game.owner,
      replay: replayToJson(match.replay()),
      ...ghost && ghost.replay.steps <= MAX_GHOST_STEPS && { ghost: replayToJson(ghost.replay) },
    };
    const body = { status, level: match.level.name, score: match.score, document };
    this.#post(this.noteStored(game, status), { mark, mode: match.setup.mode }, body, isUrgent);
  }

  /** Throws a stored game away, and returns what brings it back. */
  discard({ mark, mode, level, score, document }: StoredGame): () => void {
    const post = (mark: string, status: GameStatus): void =>
      this.#post(`game-${crypto.randomUUID()}`, { mark, mode }, {
        status,
        level,
        score,
        document: document!,
      });
    post(mark, "over");
    // A game that is over stays so, and comes back as another playing.
    return () => post(crypto.randomUUID(), "left");
  }

  #post(
    key: string,
    { mark, mode }: Pick<StoredGame, "mark" | "mode">,
    body: RequestOf<"PUT /api/games/:mark">["body"],
    isUrgent = false,
  ): void {
    const write = requestTo("PUT /api/games/:mark", { params: { mark }, body });
    const listed = {
      ...body,
      mark,
      branch: key,
      mode,
      date: new Date().toISOString(),
      ...body.status === "over" && { document: undefined },
    };
    this.list.anticipate((games = []) => [listed, ...games.filter((other) => other.mark !== mark)]);
    this.#connection.outbox.post(key, write, isUrgent);
  }
}
