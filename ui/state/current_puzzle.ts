import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { Chapter, Puzzle } from "../../levels/puzzles/chapters.ts";
import { type Direction, OFFSETS } from "../../model/base/geometry.ts";
import { messageOf } from "../../model/base/input_error.ts";
import type { GameEvent } from "../../model/game/events.ts";
import { type Level, puzzleIdentity } from "../../model/levels/level.ts";
import { parseWrittenLevel } from "../../model/levels/text/stored_level.ts";
import { formatLevel } from "../../model/levels/text/writer.ts";
import type { Match } from "../../model/matches/match.ts";
import type { Hint } from "../../model/players/solver/hint.ts";
import { puzzleAfter } from "../../model/replays/puzzle_moves.ts";
import type { GameView } from "../../model/rules/game_manager.ts";
import { type History, historyOf, movesOf, travelled, withAction } from "../play/puzzle_history.ts";
import { Solver } from "../play/solver.ts";
import type { BrowserStorage } from "../remote/browser_storage.ts";
import type { Navigation } from "./navigation.ts";
import type { Puzzles } from "./puzzles.ts";

/** What is said of a puzzle that can't be solved. */
export const NO_SOLUTION = "This puzzle has no solution.";

/** The last thing that happened at a puzzle. */
type PuzzleChange =
  | { readonly type: "opened" | "described" | "jumped" | "thinking" }
  /** `completed` is the chapter that this move has finished. */
  | { readonly type: "moved"; readonly events: readonly GameEvent[]; readonly completed?: Chapter }
  | { readonly type: "refused"; readonly way: Direction; readonly events: readonly GameEvent[] }
  /** `later` is the game before the undo. */
  | { readonly type: "undone"; readonly later: GameView }
  | { readonly type: "hinted"; readonly hint: Hint }
  | { readonly type: "failed"; readonly problem: string }
  | { readonly type: "looked"; readonly cell: number };

/** What a tab remembers of its puzzle, besides the level. */
interface Playing {
  readonly history: History;
  /** Whether a hint has been taken. Only solving the puzzle, and starting it anew, takes that back. */
  readonly isHinted: boolean;
  /** Whether it is the editor's, of which nothing is stored. */
  readonly isTrial: boolean;
  readonly playingId: string;
  /** The moves that the sender of its link took. */
  readonly toBeat?: number;
}

/** A puzzle at one moment. There is a new one after every change. */
export interface PuzzleState extends Puzzle, Playing {
  readonly match: Match;
  readonly game: GameView;
  readonly change: PuzzleChange;
}

function historyKey(level: Level): string {
  return `history:${puzzleIdentity(level)}`;
}

/** The puzzle being played. */
export class CurrentPuzzle {
  readonly #puzzles: Puzzles;
  readonly #navigation: Navigation;
  readonly #tabMemory: BrowserStorage;
  readonly #state = signal<PuzzleState | undefined>(undefined);
  readonly #hints = new Solver();
  readonly #pars = new Solver();

  readonly state: ReadonlySignal<PuzzleState | undefined> = this.#state;

  constructor(puzzles: Puzzles, navigation: Navigation, tabMemory: BrowserStorage) {
    this.#puzzles = puzzles;
    this.#navigation = navigation;
    this.#tabMemory = tabMemory;
  }

  get #now(): PuzzleState {
    return this.#state.peek()!;
  }

  /** Calls a listener after each change, until the signal aborts. */
  listen(listener: (state: PuzzleState) => void, signal: AbortSignal): void {
    let last = this.#state.peek()?.change;
    const stop = this.#state.subscribe((state) =>
      state && state.change !== last && (last = state.change, listener(state))
    );
    signal.addEventListener("abort", stop);
  }

  /** Goes to a puzzle, at the position in which it was left, with all that this tab could undo and redo there. */
  open(
    level: Level,
    { isTrial = false, toBeat }: Partial<Pick<Playing, "isTrial" | "toBeat">> = {},
  ): void {
    const { inHand, isHinted = false } = isTrial ? {} : this.#puzzles.standingOn(level);
    const past = this.#tabMemory.get<History>(historyKey(level));
    batch(() => {
      this.#load(level, {
        history: past && movesOf(past) === inHand?.moves ? past : historyOf(inHand?.moves ?? ""),
        isHinted,
        isTrial,
        playingId: crypto.randomUUID(),
        toBeat,
      });
      this.#navigation.goTo({ screen: "puzzle" });
    });
  }

  /** Takes up the puzzle that this tab had before a reload. Says whether it has one. */
  recall(): boolean {
    const remembered = this.#tabMemory.get<Playing & { text: string }>("puzzle");
    if (remembered && !this.#state.peek()) {
      this.#load(parseWrittenLevel(remembered.text, "puzzle"), remembered);
    }
    return this.#state.peek() !== undefined;
  }

  move(way: Direction): void {
    const { game, history } = this.#now;
    const trial = game.clone();
    if (game.status === "won") return;
    trial.turn(way);
    const events = trial.step();
    if (trial.tick > game.tick) this.#goTo(withAction(history, way));
    else this.#show({ type: "refused", way, events });
  }

  /** Redoes so many moves and restarts, or below zero, undoes them. */
  travel(by: number): void {
    const history = travelled(this.#now.history, by);
    if (history) this.#goTo(history);
  }

  /** Goes back to the start, in a way that can be undone. A solved puzzle is begun anew. */
  restart(): void {
    const { level, game, history } = this.#now;
    if (game.status === "won") this.open(level, this.#now);
    else if (game.tick > 0) this.#goTo(withAction(history));
  }

  async hint(): Promise<void> {
    const { level, game, history, change } = this.#now;
    if (game.status === "won" || change.type === "thinking") return;
    this.#show({ type: "thinking" });
    try {
      const hint = await this.#hints.hint(level, movesOf(history));
      const isHinted = this.#now.isHinted || hint.type === "move" || hint.type === "undo";
      this.#state.value = { ...this.#now, isHinted, change: { type: "hinted", hint } };
      this.#keep();
    } catch (error) {
      this.#show({ type: "failed", problem: messageOf(error) });
    }
  }

  /** Moves the cell that is being explored, which starts at the head. With no way, tells of the whole board. */
  look(way?: Direction): void {
    if (!way) return this.#show({ type: "described" });
    const { game: { board, snakes }, change } = this.#now;
    const from = change.type === "looked" ? change.cell : snakes[0].head;
    const [x, y] = board.pointOf(from);
    const [dx, dy] = OFFSETS[way];
    const cell = board.cellAt(x + dx, y + dy);
    this.#show({ type: "looked", cell: cell < 0 ? from : cell });
  }

  #load(own: Level, { history, isHinted, isTrial, playingId, toBeat }: Playing): void {
    const puzzle = this.#puzzles.puzzleOf(own);
    const { level, par } = puzzle;
    const match = puzzleAfter(level, movesOf(history));
    this.#hints.stop();
    this.#hints.prepare();
    this.#pars.stop();
    this.#state.value = {
      ...puzzle,
      history,
      isHinted,
      isTrial,
      playingId,
      toBeat,
      match,
      game: match.game,
      change: { type: "opened" },
    };
    this.#remember();
    if (par !== undefined) return;
    this.#pars.solve(level).then(({ moves, solvable }) => {
      this.#state.value = {
        ...this.#now,
        par: moves?.length,
        ...solvable === false &&
          { line: NO_SOLUTION, change: { type: "hinted", hint: { type: "unsolvable" } } },
      };
      this.#keep();
    }, () => {});
  }

  #goTo(history: History): void {
    const { level, match, game, isHinted, isTrial, history: old } = this.#now;
    const moves = movesOf(history);
    const before = movesOf(old);
    // A hint may have been taken in another tab.
    const hinted = isHinted || !isTrial && this.#puzzles.standingOn(level).isHinted;
    const next = { ...this.#now, history, isHinted: hinted };
    this.#hints.stop();
    if (moves.length === before.length + 1 && history.done > old.done) {
      const events = match.step([moves.at(-1) as Direction]);
      const completed = game.status === "won" && !isTrial
        ? this.#puzzles.completedBy(level)
        : undefined;
      this.#state.value = { ...next, change: { type: "moved", events, completed } };
    } else {
      const played = puzzleAfter(level, moves);
      const isUndo = moves.length === before.length - 1 && history.done < old.done;
      this.#state.value = {
        ...next,
        match: played,
        game: played.game,
        change: isUndo ? { type: "undone", later: game } : { type: "jumped" },
      };
    }
    this.#keep();
  }

  #show(change: PuzzleChange): void {
    this.#state.value = { ...this.#now, change };
  }

  #keep(): void {
    const { level, par, match, game, history, isHinted, isTrial, playingId } = this.#now;
    this.#remember();
    if (!isTrial) {
      this.#tabMemory.set(historyKey(level), history);
      this.#puzzles.keep(
        {
          level,
          par,
          moves: movesOf(history),
          isWon: game.status === "won",
          isHinted,
        },
        match.replay(),
        playingId,
      );
    }
  }

  #remember(): void {
    const { level, history, isHinted, isTrial, playingId, toBeat } = this.#now;
    this.#tabMemory.set("puzzle", {
      text: formatLevel(level),
      history,
      isHinted,
      isTrial,
      playingId,
      toBeat,
    });
  }
}
