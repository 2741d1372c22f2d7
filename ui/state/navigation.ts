import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Address, DialogName, Screen } from "./address.ts";

/** The page's address. Screens reach each other only by changing it. */
export class Navigation {
  readonly #address = signal<Address>({ screen: "game" });
  #beforeReplay: Address | undefined;
  readonly address: ReadonlySignal<Address> = this.#address;
  readonly screen: ReadonlySignal<Screen> = computed(() => this.#address.value.screen);
  readonly dialog: ReadonlySignal<DialogName | undefined> = computed(() =>
    this.#address.value.dialog
  );
  /** Whether the screen is a game or a trial. */
  readonly showsGame: ReadonlySignal<boolean> = computed(() =>
    this.screen.value === "game" || this.screen.value === "trial"
  );

  /** `home` is where the page starts, and so where a replay leads back to after a reload. */
  constructor(readonly isForContest = false, home: Screen = "game") {
    this.#address.value = { screen: home };
  }

  /** Where an address leads. A page that is there for a contest shows nothing but that and its replays. */
  allowed(address: Address): Address {
    if (!this.isForContest) return address;
    return { screen: address.screen === "replay" ? "replay" : "contest" };
  }

  goTo(wanted: Address): void {
    const address = this.allowed(wanted);
    const from = this.#address.peek();
    if (address.screen === "replay" && from.screen !== "replay") this.#beforeReplay = from;
    this.#address.value = address;
  }

  /** Shows a screen, with no dialog over it. */
  go(screen: Screen): void {
    this.goTo({ screen });
  }

  /** Returns to where a replay was opened from, or for a listed score, to its table. */
  leaveReplay(): void {
    const table = this.#address.peek().score?.[0];
    const before = this.#beforeReplay ?? { screen: "game" };
    this.goTo(
      table && before.dialog !== "scores"
        ? { screen: before.screen, dialog: "scores", table }
        : before,
    );
  }

  /** Opens a dialog, in place of any other. */
  open(dialog: DialogName, table?: string): void {
    this.goTo({ ...this.#address.peek(), dialog, table });
  }

  /** Closes any dialog. */
  closeDialog(): void {
    this.goTo({ ...this.#address.peek(), dialog: undefined, table: undefined });
  }
}
