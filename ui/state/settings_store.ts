import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Level } from "../../model/level.ts";
import type { Speed } from "../../model/rules.ts";
import { Wall } from "../../model/wall.ts";
import type { Boot } from "../protocol.ts";
import type { Documents } from "../remote/documents.ts";
import { parseSettings, type Settings } from "./settings.ts";

/** What the player has chosen: the stored settings, the level, and extra-slow mode. */
export class SettingsStore {
  readonly #documents: Documents;
  readonly #current = signal(parseSettings(undefined));
  readonly #level;
  readonly #isSlow = signal(false);
  #otherTabs: BroadcastChannel | undefined;
  readonly current: ReadonlySignal<Settings> = this.#current;
  /** The level that the player last chose. */
  readonly level: ReadonlySignal<Level>;
  /** The speed of the next game. */
  readonly speed: ReadonlySignal<Speed> = computed(() =>
    this.#isSlow.value ? "extra-slow" : this.#current.value.speed
  );

  constructor({ settings, level, launch }: Boot, documents: Documents) {
    const walls = level.walls.map(({ x1, y1, x2, y2 }) => new Wall(x1, y1, x2, y2));
    this.#documents = documents;
    this.#current.value = parseSettings(settings);
    this.#isSlow.value = launch.slow;
    this.level = this.#level = signal<Level>({ ...level, walls });
  }

  /** Keeps the settings the same in all of this browser's tabs. */
  shareWithOtherTabs(signal: AbortSignal): void {
    const tabs = this.#otherTabs = new BroadcastChannel("settings");
    tabs.onmessage = ({ data }) => this.#current.value = parseSettings(data);
    signal.addEventListener("abort", () => tabs.close());
  }

  /** Changes some settings, and stores them. Choosing a speed ends extra-slow mode. */
  change(changes: Partial<Settings>): void {
    const settings = this.#current.value = { ...this.#current.peek(), ...changes };
    if (changes.speed) this.#isSlow.value = false;
    this.#documents.save("settings", settings);
    this.#otherTabs?.postMessage(settings);
  }

  /** Makes a level the chosen one. The page opens on it next time, if it is built in or saved. */
  chooseLevel(level: Level): void {
    this.#level.value = level;
    this.change({ level: level.name });
  }

  toggleMuted(): void {
    this.change({ muted: !this.#current.peek().muted });
  }

  toggleSlow(): void {
    this.#isSlow.value = !this.#isSlow.peek();
  }
}
