import { type Signal, signal } from "@preact/signals";
import type { Level } from "../../model/level.ts";
import type { Player } from "./game.ts";

/** The last choices made for Versus and for Watch, which last while the page is open. */
export class ModeOptions {
  readonly versusPlayers: Signal<readonly Player[]> = signal(["person", "easy", "medium"]);
  /** The names that people have typed, by their order among the people. */
  readonly versusNames: Signal<readonly string[]> = signal([]);
  /** Whether Versus takes its rules from the Twists panel. */
  readonly versusHasTwists: Signal<boolean> = signal(false);
  /** Undefined until one is chosen. */
  readonly versusLevel: Signal<Level | undefined> = signal(undefined);
  /** The autopilot's pace, as a multiple of the game's speed. */
  readonly watchRate: Signal<number> = signal(1);
  readonly showsPlan: Signal<boolean> = signal(true);
}
