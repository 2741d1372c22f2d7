import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { Replay } from "../../model/matches/match.ts";
import { replayFromJson } from "../../model/replays/reader.ts";
import { replayToJson } from "../../model/replays/writer.ts";
import { ReplayPlayer } from "../play/replay_player.ts";
import type { Change } from "../play/session.ts";
import type { Api } from "../remote/api.ts";
import type { BrowserStorage } from "../remote/browser_storage.ts";
import type { Address } from "./address.ts";
import type { Navigation } from "./navigation.ts";

/** A replay at one moment. There is a new one after every change. */
export interface ReplayState {
  readonly player: ReplayPlayer;
  readonly change: Change;
}

/** The replay being watched. */
export class CurrentReplay {
  readonly #navigation: Navigation;
  readonly #api: Api;
  readonly #tabMemory: BrowserStorage;
  readonly #state = signal<ReplayState | undefined>(undefined);
  /** The listed score that it belongs to, as text. */
  #source: string | undefined;
  readonly state: ReadonlySignal<ReplayState | undefined> = this.#state;

  constructor(navigation: Navigation, api: Api, tabMemory: BrowserStorage) {
    this.#navigation = navigation;
    this.#api = api;
    this.#tabMemory = tabMemory;
  }

  /** Plays a replay in place of the game. The tab remembers it, for a reload. */
  watch(replay: Replay): void {
    this.#tabMemory.set("replay", replayToJson(replay));
    this.#show(replay, { screen: "replay" });
  }

  /** Plays the replay of a listed score, unless the player has gone elsewhere by the time it comes. */
  async watchScore(table: string, id: string): Promise<void> {
    const from = this.#navigation.address.peek();
    const replay = await this.fetch([table, id]);
    if (this.#navigation.address.peek() === from) {
      this.#show(replay, { screen: "replay", score: [table, id] });
    }
  }

  /** Loads the replay that an address names, unless it is the one that is loaded. */
  async loadFor({ score }: Address): Promise<void> {
    if (this.#state.peek() && this.#source === String(score)) return;
    this.#load(await this.fetch(score), score);
  }

  /** Plays at a multiple of the speed that the game had. */
  setRate(rate: number): void {
    const { player } = this.#state.peek()!;
    player.session.rate = rate;
    this.#state.value = { player, change: { type: "phase" } };
  }

  /** The replay of a listed score, or else the one that this tab remembers. */
  async fetch(score: Address["score"]): Promise<Replay> {
    const json = score
      ? await this.#api.call("GET /api/scores/:table/:id/replay", {
        params: { table: score[0], id: score[1] },
      })
      : this.#tabMemory.get("replay");
    if (!json) throw new Error("That replay is no longer here.");
    return replayFromJson(json, "replay");
  }

  #show(replay: Replay, address: Address): void {
    batch(() => {
      this.#load(replay, address.score);
      this.#navigation.goTo(address);
    });
  }

  #load(replay: Replay, score: Address["score"]): void {
    const player = new ReplayPlayer(replay, (change) => this.#state.value = { player, change });
    this.#source = String(score);
    this.#state.value = { player, change: { type: "phase" } };
    player.session.start();
  }
}
