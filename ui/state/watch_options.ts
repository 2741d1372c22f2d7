import { type Signal, signal } from "@preact/signals";
import type { Player } from "../play/seated_match.ts";

/** The last choices made for Watch, which last while the page is open. */
export class WatchOptions {
  /** Who plays in Watch. */
  readonly watched: Signal<Player>;
  /** The autopilot's pace, as a multiple of the game's speed. */
  readonly watchRate: Signal<number> = signal(1);
  readonly showsPlan: Signal<boolean> = signal(true);

  /** Someone who has named bots wants to see them play. */
  constructor(bots: readonly Player[]) {
    this.watched = signal(bots[0] ?? "autopilot");
  }
}
