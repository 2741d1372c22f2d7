import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { localDay } from "../../model/base/calendar.ts";
import type { Level } from "../../model/levels/level.ts";
import { Match, type Replay } from "../../model/matches/match.ts";
import { withVariant } from "../../model/matches/modes/modes.ts";
import { whyTooCostly } from "../../model/replays/affordable.ts";
import { Ghost } from "../../model/replays/ghost.ts";
import type { Variant } from "../../model/rules/twists/variant.ts";
import { type Boot, seedFor } from "../../server/api/protocol.ts";
import type { GameMode } from "../modes/mode.ts";
import { hasBeaten } from "../modes/race.ts";
import type { Player } from "../play/seated_match.ts";
import type { Change, Phase } from "../play/session.ts";
import type { Bots } from "./bots.ts";
import { createGame, type Game, type GameListener, hasProgress, isWorthKeeping } from "./game.ts";
import type { Levels } from "./levels.ts";
import type { Navigation } from "./navigation.ts";
import type { Notices } from "./notices.ts";
import type { SettingsStore } from "./settings_store.ts";

/** A game at one moment. There is a new one whenever its words or figures may have changed. */
interface GameState {
  readonly game: Game;
  readonly phase: Phase;
  readonly count: number;
}

/** What a new game has in place of the chosen level, one person playing, and plain rules. */
interface GameChoices {
  readonly levels?: readonly Level[];
  readonly players?: readonly Player[];
  readonly names?: readonly string[];
  readonly variant?: Variant;
  readonly ruleSet?: string;
}

interface Collaborators {
  readonly settings: SettingsStore;
  readonly levels: Levels;
  readonly navigation: Navigation;
  readonly notices: Notices;
  readonly bots: Bots;
}

/** The game on the board, and the way to put another there. */
export class CurrentGame {
  readonly #boot: Boot;
  readonly #stores: Collaborators;
  readonly #listeners = new Set<GameListener>();
  readonly #main: Signal<Game>;
  /** A trial stands in front of the main game, which is back when the editor is left. */
  readonly #trial = signal<Game | undefined>(undefined);
  readonly #lastChange = signal<Change | undefined>(undefined);
  #offered: Game | undefined;
  /** The game that is on the board unless a trial is. */
  readonly main: ReadonlySignal<Game>;
  readonly game: ReadonlySignal<Game> = computed(() =>
    this.#stores.navigation.screen.value === "trial" && this.#trial.value || this.#main.value
  );
  readonly state: ReadonlySignal<GameState> = computed(() => {
    const game = this.game.value;
    const { phase, count } = game.session;
    return { game, phase, count, change: this.#lastChange.value };
  });

  /** Starts with a game of `mode` on the seed that the server chose. */
  constructor(boot: Boot, mode: GameMode, stores: Collaborators) {
    this.#boot = boot;
    this.#stores = stores;
    const asked = this.#newGame(mode, { variant: boot.launch.variant }, boot.seed);
    // The level may be the one that was last played, which the command line knew nothing of.
    const problem = whyTooCostly(asked.match.setup);
    if (problem) stores.notices.show("costly", { text: problem });
    this.main = this.#main = signal(problem ? this.#newGame(mode, {}, boot.seed) : asked);
  }

  get hasTrial(): boolean {
    return this.#trial.peek() !== undefined;
  }

  /** Adds a listener for the changes in any game, whether or not it is on the board. */
  listen(listener: GameListener, signal: AbortSignal): void {
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** Makes a game of a match, which may be under way. */
  create(
    mode: GameMode,
    match: Match,
    players: readonly Player[],
    playingId: string = crypto.randomUUID(),
    ghost?: Replay,
  ): Game {
    let second = 0;
    const bots = players.map((player, seat) =>
      this.#stores.bots.seat(player, match, seat, playingId)
    );
    return createGame(
      { mode, match, players, playingId, ghost: ghost && new Ghost(ghost) },
      bots,
      (game, change) => {
        const before = second;
        second = Math.floor(match.milliseconds / 1000);
        const isQuiet = change.type === "turn" ||
          change.type === "steps" && change.events.length === 0 && second === before &&
            !match.setup.ruleSet;
        if (!isQuiet) this.#lastChange.value = change;
        for (const listener of this.#listeners) listener(game, change);
      },
    );
  }

  /** A new game on a solo replay's setup, with that as its ghost. Another day's Daily is not ranked. */
  raceAgainst(mode: GameMode, replay: Replay): Game {
    const match = new Match(replay.setup);
    const { day } = replay.setup;
    match.assisted = day !== undefined && day !== localDay(new Date());
    return this.create(mode, match, ["person"], undefined, replay);
  }

  /** Puts a new game on the board. */
  start(mode: GameMode, choices: GameChoices = {}): void {
    this.show(this.#newGame(mode, choices));
  }

  /** Puts a new game of the same kind on the board. */
  playAgain(): void {
    this.show(this.nextAfter(this.game.peek()));
  }

  /** A new game of the same kind as another. */
  nextAfter(game: Game, levels = game.match.setup.levels): Game {
    const { mode, players, match: { setup: { names, variant, ruleSet } } } = game;
    const ghost = ghostAfter(game);
    if (ghost) return this.raceAgainst(mode, ghost);
    return this.#newGame(mode, { levels, players, names, variant, ruleSet });
  }

  /** Puts a game on the board, and goes there. */
  show(game: Game): void {
    const { setup, steps, assisted } = game.match;
    const problem = (steps === 0 || assisted) && whyTooCostly(setup);
    if (problem) {
      game.release();
      this.#stores.navigation.closeDialog();
      return this.#stores.notices.show("error", { text: problem });
    }
    batch(() => {
      if (game.mode.name === "trial") this.#trial.value = game;
      else this.replace(game);
      this.#stores.navigation.go(game.mode.name === "trial" ? "trial" : "game");
    });
    if (game.session.people.length === 0 && game.session.phase === "ready") game.session.start();
  }

  /** Offers a way back to an unfinished game. */
  offer(game: Game): void {
    this.#offered = game;
    this.#stores.notices.show("unfinished", {
      text: "You left a game unfinished.",
      action: ["Go back to it", () => this.show(game)],
    });
  }

  /** Makes a game the main one, wherever the player is. An unfinished one that it displaces is offered back. */
  replace(game: Game): void {
    const left = this.#main.peek();
    if (left === game) return;
    batch(() => {
      this.#main.value = game;
      left.release();
      const isSameGame = (other?: Game): boolean => other?.playingId === game.playingId;
      if (isSameGame(this.#offered) || left.match.steps > 0) {
        this.#stores.notices.dismiss("unfinished");
      }
      if (!isSameGame(left) && isWorthKeeping(left) && hasProgress(left)) this.offer(left);
    });
  }

  #newGame(mode: GameMode, choices: GameChoices, seed = seedFor(this.#boot.launch)): Game {
    const { settings, levels: store } = this.#stores;
    const { levels: asked = [store.chosen.peek()], players = ["person"], names, variant, ruleSet } =
      choices;
    // A trial plays the editor's draft, whatever is saved under its name.
    const levels = mode.name === "trial" ? asked : asked.map((level) => store.latest(level));
    const setup = mode.setup({
      levels,
      speed: settings.speed.peek(),
      seed,
      seats: players.length,
      names,
      variant,
      ...ruleSet && { ruleSet },
    });
    return this.create(mode, new Match(withVariant(setup, setup.variant)), players);
  }
}

/** What is raced after a game, if that was a race: its ghost, or itself if it has beaten that. */
export function ghostAfter({ match, ghost }: Game): Replay | undefined {
  return ghost && (hasBeaten(match, ghost.replay) ? match.replay() : ghost.replay);
}
