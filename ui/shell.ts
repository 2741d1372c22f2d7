import type { ComponentChildren } from "preact";
import { messageOf } from "../model/input_error.ts";
import type { Level } from "../model/level.ts";
import { Match } from "../model/match.ts";
import type { Setup } from "../model/modes/mode.ts";
import { Wall } from "../model/wall.ts";
import { all } from "./input/intent.ts";
import { Game } from "./modes/game.tsx";
import { type Boot, type Receipt, seedFor } from "./protocol.ts";
import { Refusal } from "./remote/api.ts";
import { saveDocument } from "./remote/documents.ts";
import type { loadScreens } from "./remote/on_demand.ts";
import { Outbox } from "./remote/outbox.ts";
import type { SCREENS } from "./screens/screens.ts";
import { parseSettings, type Settings } from "./settings.ts";

type Screens = typeof SCREENS;
type ArgumentsOf<Name extends keyof Screens> = Parameters<Screens[Name]> extends
  [Shell, ...infer Rest] ? Rest : never;

/** Draws a screen or a dialog. It is called again whenever the shell changes. */
export type View = () => ComponentChildren;

/** A message that stays until it is dismissed, with at most one thing to do about it. */
export interface Notice {
  readonly text: string;
  readonly action?: readonly [label: string, act: () => void];
}

/** What the page is showing, and the one way to change it. Every island is handed this. */
export class Shell {
  readonly boot: Boot;
  readonly outbox = new Outbox((key, answer) => this.#hearLate(key, answer));
  /** Handed in, so that the server's bundle, which every command must parse, is without them. */
  readonly loadScreens: typeof loadScreens;
  /** Called after every change. */
  onChange: () => void = () => {};
  #settings: Settings;
  #level: Level;
  #isSlow: boolean;
  #game: Game;
  #offered: Game | undefined;
  #screen: View | undefined;
  #dialog: View | undefined;
  #notices: ReadonlyMap<string, Notice>;
  #announcement = "";
  #otherTabs: BroadcastChannel | undefined;

  constructor(boot: Boot, load: typeof loadScreens) {
    this.loadScreens = load;
    this.boot = boot;
    this.#settings = parseSettings(boot.settings);
    this.#level = {
      ...boot.level,
      walls: boot.level.walls.map(({ x1, y1, x2, y2 }) => new Wall(x1, y1, x2, y2)),
    };
    this.#isSlow = boot.launch.slow;
    this.#notices = new Map(boot.notices.map((text) => [text, { text }]));
    this.#game = new Game(this.newMatch({ seed: boot.seed }));
  }

  get settings(): Settings {
    return this.#settings;
  }

  /** The level that the player last chose. */
  get level(): Level {
    return this.#level;
  }

  get game(): Game {
    return this.#game;
  }

  /** What stands in place of the game, such as the editor. */
  get screen(): View | undefined {
    return this.#screen;
  }

  get dialog(): View | undefined {
    return this.#dialog;
  }

  /** The notices, by topic. */
  get notices(): ReadonlyMap<string, Notice> {
    return this.#notices;
  }

  /** What the live region says. */
  get announcement(): string {
    return this.#announcement;
  }

  /** Starts talking to the server, and sharing settings with other tabs. Returns what stops it. */
  connect(): () => void {
    const tabs = this.#otherTabs = new BroadcastChannel("settings");
    tabs.onmessage = ({ data }) => {
      this.#settings = parseSettings(data);
      this.onChange();
    };
    return all(this.outbox.open(), () => tabs.close());
  }

  /** A Classic match on the chosen level at the chosen speed, except where `changes` differ. */
  newMatch(changes: Partial<Setup> = {}): Match {
    const seed = seedFor(this.boot.launch);
    const speed = this.#isSlow ? "extra-slow" : this.#settings.speed;
    return new Match({ mode: "classic", levels: [this.#level], speed, seed, seats: 1, ...changes });
  }

  /** Changes some settings, and stores them. Choosing a speed ends extra-slow mode. */
  choose(changes: Partial<Settings>): void {
    this.#settings = { ...this.#settings, ...changes };
    if (changes.speed) this.#isSlow = false;
    saveDocument(this.outbox, "settings", this.#settings);
    this.#otherTabs?.postMessage(this.#settings);
    this.onChange();
  }

  /** Makes a level the chosen one. The page opens on it next time, if it is built in or saved. */
  chooseLevel(level: Level): void {
    this.#level = level;
    this.choose({ level: level.name });
  }

  toggleSlow(): void {
    this.#isSlow = !this.#isSlow;
  }

  /** Puts a game on the board. An unfinished one that it displaces is offered back. */
  play(game: Game): void {
    const left = this.#game;
    this.#game = game;
    if (left !== game && left.isWorthKeeping) this.offer(left);
    else if (game === this.#offered) this.offer(undefined);
    this.showScreen(undefined);
  }

  /** Puts a fresh game of the same kind on the board. */
  playAgain(): void {
    this.play(this.#game.again(this));
  }

  /** Offers a way back to an unfinished game, or withdraws the offer. */
  offer(game: Game | undefined): void {
    this.#offered = game;
    const action = ["Go back to it", () => this.play(game!)] as const;
    this.notify("resume", game && { text: "You left a game unfinished.", action });
  }

  /** Shows a screen, or the game again. */
  showScreen(screen: View | undefined): void {
    this.#screen = screen;
    this.showDialog(undefined);
  }

  /** Shows a dialog, or none. */
  showDialog(dialog: View | undefined): void {
    this.#dialog = dialog;
    this.onChange();
  }

  /** Pauses, and opens one of the screens that load on demand. */
  async visit<Name extends keyof Screens>(name: Name, ...args: ArgumentsOf<Name>): Promise<void> {
    this.#game.session.pause();
    try {
      const open = (await this.loadScreens()).SCREENS[name] as (...args: unknown[]) => unknown;
      await this.attempt(() => open(this, ...args));
    } catch (error) {
      // A browser may never try a failed script again, so reloading is the way back.
      this.notify("error", { text: messageOf(error), action: ["Reload", () => location.reload()] });
    }
  }

  /** Does something that may fail. A failure closes any dialog, and becomes a notice. */
  async attempt(action: () => unknown): Promise<void> {
    this.notify("error", undefined);
    try {
      await action();
    } catch (error) {
      this.#dialog = undefined;
      this.notify("error", { text: messageOf(error) });
    }
  }

  /** Shows a notice in place of any other on its topic, or takes that one away. */
  notify(topic: string, notice: Notice | undefined): void {
    const notices = new Map(this.#notices);
    if (notice) notices.set(topic, notice);
    else notices.delete(topic);
    this.#notices = notices;
    this.onChange();
  }

  /** Says something to a screen reader. */
  announce(text: string): void {
    // A live region ignores text that it already holds.
    this.#announcement = text === this.#announcement ? `${text}\u00a0` : text;
    this.onChange();
  }

  #hearLate(key: string, answer: unknown): void {
    if (!key.startsWith("score")) return;
    this.notify("error", undefined);
    if (answer instanceof Refusal) return this.notify("score", { text: answer.message });
    const receipt = answer as Receipt;
    const show = (): unknown => this.visit("highScores", receipt);
    this.notify(
      "score",
      receipt.rank
        ? { text: `Your game was saved, in place ${receipt.rank}.`, action: ["Show", show] }
        : { text: "Your game was sent. It is not in the top ten." },
    );
  }
}
