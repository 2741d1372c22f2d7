import { type ReadonlySignal, signal } from "@preact/signals";
import type { Replay } from "../../model/match.ts";
import { ReplayPlayer } from "../play/replay_player.ts";
import type { Change } from "../play/session.ts";
import type { Navigation } from "./navigation.ts";

/** A replay at one moment. There is a new one after every change. */
export interface ReplayState {
  readonly player: ReplayPlayer;
  readonly change: Change;
}

/** The replay being watched. */
export class CurrentReplay {
  readonly #navigation: Navigation;
  readonly #state = signal<ReplayState | undefined>(undefined);
  readonly state: ReadonlySignal<ReplayState | undefined> = this.#state;

  constructor(navigation: Navigation) {
    this.#navigation = navigation;
  }

  /** Plays a replay in place of the game. */
  watch(replay: Replay): void {
    const player = new ReplayPlayer(replay, (change) => this.#state.value = { player, change });
    this.#state.value = { player, change: { type: "phase" } };
    player.session.start();
    this.#navigation.go("replay");
  }

  /** Plays at a multiple of the speed that the game had. */
  setRate(rate: number): void {
    const { player } = this.#state.peek()!;
    player.session.rate = rate;
    this.#state.value = { player, change: { type: "phase" } };
  }
}
