import { type Signal, signal } from "@preact/signals";
import { type Level, MAX_SEATS } from "../../model/level.ts";
import type { Player } from "../play/seated_match.ts";

/** The last choices made for Versus and for Watch, which last while the page is open. */
export class ModeOptions {
  readonly versusPlayers: Signal<readonly Player[]>;
  /** Who plays in Watch. */
  readonly watched: Signal<Player>;
  /** The names that people have typed, by their order among the people. */
  readonly versusNames: Signal<readonly string[]> = signal([]);
  /** Whether Versus takes its rules from the Twists panel. */
  readonly versusHasTwists: Signal<boolean> = signal(false);
  /** Undefined until one is chosen. */
  readonly versusLevel: Signal<Level | undefined> = signal(undefined);
  /** The autopilot's pace, as a multiple of the game's speed. */
  readonly watchRate: Signal<number> = signal(1);
  readonly showsPlan: Signal<boolean> = signal(true);

  /** Someone who has named bots wants to see them play. */
  constructor(bots: readonly Player[]) {
    this.versusPlayers = signal(
      bots.length > 0 ? ["person", ...bots.slice(0, MAX_SEATS - 1)] : ["person", "easy", "medium"],
    );
    this.watched = signal(bots[0] ?? "autopilot");
  }
}
