import { computed, type ReadonlySignal, signal } from "@preact/signals";

/** What fills the page. A trial is a game on the level being edited. */
export type Screen = "game" | "trial" | "replay" | "editor" | "stopped";

/** A window over the screen. */
export type DialogName =
  | "menu"
  | "settings"
  | "scores"
  | "levels"
  | "watch-levels"
  | "campaign"
  | "versus"
  | "versus-levels"
  | "open-level";

/** Where the player is. */
export interface Address {
  readonly screen: Screen;
  readonly dialog?: DialogName;
}

/** The page's address. Screens reach each other only by changing it. */
export class Navigation {
  readonly #address = signal<Address>({ screen: "game" });
  /** Where each screen was entered from. */
  readonly #origins = new Map<Screen, Address>();
  readonly address: ReadonlySignal<Address> = this.#address;
  readonly screen: ReadonlySignal<Screen> = computed(() => this.#address.value.screen);
  readonly dialog: ReadonlySignal<DialogName | undefined> = computed(() =>
    this.#address.value.dialog
  );
  /** Whether the screen is a game or a trial. */
  readonly showsGame: ReadonlySignal<boolean> = computed(() =>
    this.screen.value === "game" || this.screen.value === "trial"
  );

  /** Shows a screen, with no dialog over it. */
  go(screen: Screen): void {
    if (screen !== this.screen.peek()) this.#origins.set(screen, this.#address.peek());
    this.#address.value = { screen };
  }

  /** Returns to where the screen was entered from. */
  back(): void {
    this.#address.value = this.#origins.get(this.screen.peek()) ?? { screen: "game" };
  }

  /** Opens a dialog, in place of any other. */
  open(dialog: DialogName): void {
    this.#address.value = { screen: this.screen.peek(), dialog };
  }

  /** Closes any dialog. */
  closeDialog(): void {
    this.#address.value = { screen: this.screen.peek() };
  }
}
