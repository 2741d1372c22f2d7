import { type ReadonlySignal, signal } from "@preact/signals";
import { replayFromJson } from "../../model/replays/reader.ts";
import type { ContestGame, ContestNews } from "../../server/api/protocol.ts";
import { ReplayPlayer } from "../play/replay_player.ts";
import type { Connection } from "./connection.ts";
import type { ReplayState } from "./current_replay.ts";
import type { Notices } from "./notices.ts";

/** A long game is played faster, so that it takes about this many steps' time. */
const STEPS_SHOWN = 200;

/** A game on the large board. */
export interface ShownGame extends ReplayState {
  readonly game: ContestGame;
}

/** Two bots, and the games that they shared. */
export interface Pairing {
  readonly bot: number;
  readonly rival: number;
  readonly games: readonly ContestGame[];
}

/** The contest that the page is watching, and which of its games is playing. */
export class WatchedContest {
  readonly #connection: Connection;
  readonly #notices: Notices;
  readonly #news = signal<ContestNews | undefined>(undefined);
  readonly #shown = signal<ShownGame | undefined>(undefined);
  readonly #pairing = signal<Pairing | undefined>(undefined);
  readonly #seen = new Set<number>();
  /** The game that was last asked for, until the board is cleared. */
  #wanted: ContestGame | undefined;
  readonly news: ReadonlySignal<ContestNews | undefined> = this.#news;
  readonly shown: ReadonlySignal<ShownGame | undefined> = this.#shown;
  /** The result that was clicked. */
  readonly pairing: ReadonlySignal<Pairing | undefined> = this.#pairing;

  constructor(connection: Connection, notices: Notices) {
    this.#connection = connection;
    this.#notices = notices;
  }

  /** Takes the server's news from now on. */
  follow(signal: AbortSignal): void {
    this.#connection.socket.listen((push) => {
      const news = this.#news.peek();
      if (!push && news?.isRunning) this.#news.value = { ...news, isRunning: false };
      if (push?.type !== "contest") return;
      this.#news.value = push.news;
      if (!this.#wanted) this.playNext();
    }, signal);
  }

  /** Plays the games of two bots. */
  choose(bot: number, rival: number): void {
    this.#notices.attempt(async () => {
      const params = { bot: `${bot}`, rival: `${rival}` };
      const games = await this.#connection.api.call("GET /api/contest/pairs/:bot/:rival", {
        params,
      });
      this.#pairing.value = { bot, rival, games };
      this.play(games[0]);
    });
  }

  /** Goes on to the pairing's next game; or else, while the contest runs, to its longest recent one. */
  playNext(): void {
    const { isRunning, recent } = this.#news.peek()!;
    const games = this.#pairing.peek()?.games ?? [];
    const next = games[games.indexOf(this.#wanted!) + 1];
    if (next) return this.play(next);
    this.#pairing.value = undefined;
    const unseen = recent.filter(({ index }) => isRunning && !this.#seen.has(index));
    this.play(unseen.sort((a, b) => b.steps - a.steps)[0]);
  }

  /** Leaves the pairing, or the game. */
  skip(): void {
    this.#pairing.value = undefined;
    this.playNext();
  }

  /** Puts a game on the board, or clears it. */
  play(game: ContestGame | undefined): void {
    this.#wanted = game;
    if (!game) return void (this.#shown.value = undefined);
    this.#seen.add(game.index);
    this.#notices.attempt(() =>
      this.#load(game).catch((error) => {
        if (this.#wanted === game) this.play(undefined);
        throw error;
      })
    );
  }

  async #load(game: ContestGame): Promise<void> {
    const params = { index: `${game.index}` };
    const replay = replayFromJson(
      await this.#connection.api.call("GET /api/contest/games/:index", { params }),
      "replay",
    );
    if (this.#wanted !== game) return;
    const player = new ReplayPlayer(
      replay,
      (change) => this.#shown.value = { game, player, change },
    );
    player.session.rate = Math.max(1, replay.steps / STEPS_SHOWN);
    player.session.start();
  }
}
