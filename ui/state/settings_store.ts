import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Speed } from "../../model/game/rules.ts";
import type { Boot } from "../../server/api/protocol.ts";
import { requestTo } from "../remote/api.ts";
import type { Connection } from "./connection.ts";
import { parseSettings, type Settings } from "./settings.ts";
import { parseTwistChoices, type TwistChoices } from "./twist_choices.ts";
import { parseVersusChoices, type VersusChoices } from "./versus_choices.ts";

/** The stored settings, and extra-slow mode. */
export class SettingsStore {
  readonly #connection: Connection;
  readonly #current = signal(parseSettings(undefined));
  readonly #isSlow = signal(false);
  #otherTabs: BroadcastChannel | undefined;
  readonly current: ReadonlySignal<Settings> = this.#current;
  /** The speed of the next game. */
  readonly speed: ReadonlySignal<Speed> = computed(() =>
    this.#isSlow.value ? "extra-slow" : this.#current.value.speed
  );
  /** What the Play window remembers. */
  readonly twists: ReadonlySignal<TwistChoices> = computed(() =>
    parseTwistChoices(this.#current.value.twists)
  );

  /** The twists that have been played, the latest first. */
  readonly recentTwists: ReadonlySignal<readonly string[]> = computed(() =>
    [this.#current.value.recentTwists].flat().filter((name) => typeof name === "string")
  );
  readonly versus: ReadonlySignal<VersusChoices>;

  constructor({ settings, launch, bots = [] }: Boot, connection: Connection) {
    this.versus = computed(() => parseVersusChoices(this.#current.value.versus, bots));
    this.#connection = connection;
    this.#current.value = parseSettings(settings);
    this.#isSlow.value = launch.slow;
  }

  /** Tells this browser's other tabs of each change at once, even with the server stopped. */
  shareWithOtherTabs(signal: AbortSignal): void {
    const tabs = this.#otherTabs = new BroadcastChannel("settings");
    tabs.onmessage = ({ data }) =>
      this.#current.value = parseSettings({ ...this.#current.peek(), ...data });
    signal.addEventListener("abort", () => tabs.close());
  }

  /** Takes the stored settings, unless this page has changes that they lack. */
  async refresh(): Promise<void> {
    const before = this.#current.peek();
    const { outbox } = this.#connection;
    const stored = await this.#connection.read("GET /api/documents/:name", {
      params: { name: "settings" },
    })
      .catch(() => null);
    const isOutdated = this.#current.peek() !== before || outbox.isWaiting("setting");
    if (stored && !isOutdated) this.#current.value = parseSettings(stored);
  }

  /** Changes some settings, and stores only those. Choosing a speed ends extra-slow mode. */
  change(changes: Partial<Settings>): void {
    this.#current.value = { ...this.#current.peek(), ...changes };
    if (changes.speed) this.#isSlow.value = false;
    for (const [field, value] of Object.entries(changes)) {
      const body = { changes: { [field]: value }, at: Date.now() };
      this.#connection.outbox.post(`setting-${field}`, requestTo("PATCH /api/settings", { body }));
    }
    this.#otherTabs?.postMessage(changes);
  }

  changeTwists(changes: Partial<TwistChoices>): void {
    this.change({ twists: { ...this.twists.peek(), ...changes } });
  }

  /** Puts a game's twists first among the recent ones. */
  noteTwists(names: readonly string[]): void {
    const before = this.recentTwists.peek();
    const recentTwists = [...new Set([...names, ...before])];
    if (String(recentTwists) !== String(before)) this.change({ recentTwists });
  }

  changeVersus(changes: Partial<VersusChoices>): void {
    this.change({ versus: { ...this.versus.peek(), ...changes } });
  }

  /** Takes a speed that was picked. Extra-slow is on offer only while it is in force, and is set by its own key. */
  chooseSpeed(speed: Speed): void {
    if (speed !== "extra-slow") this.change({ speed });
  }

  toggleMuted(): void {
    this.change({ muted: !this.#current.peek().muted });
  }

  toggleSlow(): void {
    this.#isSlow.value = !this.#isSlow.peek();
  }
}
