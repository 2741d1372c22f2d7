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
import { makeMove, puzzleAfter } from "../../model/replays/puzzle_moves.ts";
import type { GameView } from "../../model/rules/game_manager.ts";
import { countMoves, parseMoves } from "../../model/rules/puzzle/moves.ts";
import {
  type History,
  historyOf,
  isRestart,
  lastCrossed,
  movesOf,
  travelled,
  withAction,
} from "../play/puzzle_history.ts";
import { type Obstacle, obstacleTo, refusalOf } from "../play/refusal.ts";
import { Solver } from "../play/solver.ts";
import type { BrowserStorage } from "../remote/browser_storage.ts";
import type { Navigation } from "./navigation.ts";
import type { Puzzles } from "./puzzles.ts";

/** What is said of a puzzle that can't be solved. */
export const NO_SOLUTION = "This puzzle has no solution.";

/** The last thing that happened at a puzzle. */
type PuzzleChange =
  | { readonly type: "opened" | "switched" | "described" | "jumped" | "thinking" }
  /** `completed` is the chapter that this move has finished. */
  | { readonly type: "moved"; readonly events: readonly GameEvent[]; readonly completed?: Chapter }
  | { readonly type: "refused"; readonly obstacle: Obstacle; readonly events: readonly GameEvent[] }
  /** `later` is the game before the undo. */
  | { readonly type: "undone"; readonly later: GameView }
  | { readonly type: "hinted"; readonly hint: Hint }
  | { readonly type: "failed"; readonly problem: string }
  | { readonly type: "looked"; readonly cell: number };

/** What a tab remembers of its puzzle, besides the level. */
interface Playing {
  readonly history: History;
  /** The snake that the next move is for. */
  readonly seat: number;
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
  return `actions:${puzzleIdentity(level)}`;
}

/** The first seat from one on whose snake has not left. */
function seatOnBoard({ snakes }: GameView, from: number): number {
  return snakes.map((_, on) => (from + on) % snakes.length).find((seat) => !snakes[seat].death)!;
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

  /** The stars that are held for it. One that is only being tried has none. */
  get stars(): number {
    const { level, isTrial } = this.#now;
    return isTrial ? 0 : this.#puzzles.standingOn(level).stars;
  }

  /** Goes to a puzzle, at the position in which it was left, with all that this tab could undo and redo there. */
  open(
    level: Level,
    { isTrial = false, toBeat }: Partial<Pick<Playing, "isTrial" | "toBeat">> = {},
  ): void {
    const { inHand, isHinted = false } = isTrial ? {} : this.#puzzles.standingOn(level);
    const past = this.#tabMemory.get<History>(historyKey(level));
    const history = past && movesOf(past) === inHand?.moves ? past : historyOf(inHand?.moves ?? "");
    batch(() => {
      this.#load(level, {
        history,
        seat: parseMoves(movesOf(history)).at(-1)?.seat ?? 0,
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
    const remembered = this.#tabMemory.get<Playing & { text: string }>("puzzle-in-play");
    if (remembered && !this.#state.peek()) {
      this.#load(parseWrittenLevel(remembered.text, "puzzle"), remembered);
    }
    return this.#state.peek() !== undefined;
  }

  move(way: Direction): void {
    const { game, history, seat } = this.#now;
    if (game.status === "won") return;
    const events = refusalOf(game, { seat, way });
    if (events) this.#show({ type: "refused", obstacle: obstacleTo(game, { seat, way }), events });
    else this.#goTo(withAction(history, { seat, way }));
  }

  /** Gives the moves to a snake, or with none named, to the next. */
  switchTo(wanted?: number): void {
    const { game, seat } = this.#now;
    const next = wanted ?? seatOnBoard(game, seat + 1);
    const isThere = game.snakes[next] && !game.snakes[next].death;
    if (!isThere || game.snakes.length === 1 || game.status === "won") return;
    this.#state.value = { ...this.#now, seat: next, change: { type: "switched" } };
    this.#remember();
  }

  /** Redoes so many moves and restarts, or below zero, undoes them. A key that `isHeld` stops at a restart. */
  travel(by: number, isHeld = false): void {
    const { history: old } = this.#now;
    const history = travelled(old, by);
    if (history && !(isHeld && isRestart(lastCrossed(old, history)))) this.#goTo(history);
  }

  /** Goes back to the start, in a way that can be undone. */
  restart(): void {
    const { game, history, isHinted } = this.#now;
    if (game.tick > 0) this.#goTo(withAction(history, { wasHinted: isHinted }));
  }

  async hint(): Promise<void> {
    const { level, game, history, change } = this.#now;
    if (game.status === "won" || change.type === "thinking") return;
    this.#show({ type: "thinking" });
    try {
      const hint = await this.#hints.hint(level, movesOf(history));
      const isHinted = this.#now.isHinted || hint.type === "move" || hint.type === "undo";
      const seat = hint.type === "move" ? hint.move.seat : this.#now.seat;
      this.#state.value = { ...this.#now, isHinted, seat, change: { type: "hinted", hint } };
      this.#keep();
    } catch (error) {
      this.#show({ type: "failed", problem: messageOf(error) });
    }
  }

  /** Moves the cell that is being explored, which starts at the head. With no way, tells of the whole board. */
  look(way?: Direction): void {
    if (!way) return this.#show({ type: "described" });
    const { game: { board, snakes }, seat, change } = this.#now;
    const from = change.type === "looked" ? change.cell : snakes[seat].head;
    const [x, y] = board.pointOf(from);
    const [dx, dy] = OFFSETS[way];
    const cell = board.cellAt(x + dx, y + dy);
    this.#show({ type: "looked", cell: cell < 0 ? from : cell });
  }

  #load(own: Level, playing: Playing): void {
    const { history, seat } = playing;
    const puzzle = this.#puzzles.puzzleOf(own);
    const { level, par } = puzzle;
    const match = puzzleAfter(level, movesOf(history));
    this.#hints.stop();
    this.#hints.prepare();
    this.#pars.stop();
    this.#state.value = {
      ...puzzle,
      ...playing,
      seat: seatOnBoard(match.game, seat),
      match,
      game: match.game,
      change: { type: "opened" },
    };
    this.#remember();
    if (par !== undefined) return;
    this.#pars.solve(level).then(({ moves, solvable }) => {
      this.#state.value = {
        ...this.#now,
        par: moves === null ? undefined : countMoves(moves),
        ...solvable === false &&
          { line: NO_SOLUTION, change: { type: "hinted", hint: { type: "unsolvable" } } },
      };
      this.#keep();
    }, () => {});
  }

  #goTo(history: History): void {
    const { level, match: before, game, isTrial, history: old } = this.#now;
    const action = lastCrossed(old, history);
    const isForward = history.done > old.done;
    const move = isRestart(action) ? undefined : action;
    const isOneMove = move && Math.abs(history.done - old.done) === 1;
    const isHinted = this.#isHintedAfter(history);
    const events = isOneMove && isForward ? makeMove(before, move) : undefined;
    const match = events ? before : puzzleAfter(level, movesOf(history));
    const completed = events && game.status === "won" && !isTrial
      ? this.#puzzles.completedBy(level)
      : undefined;
    const otherwise: PuzzleChange = isOneMove
      ? { type: "undone", later: game }
      : { type: "jumped" };
    this.#hints.stop();
    this.#state.value = {
      ...this.#now,
      history,
      isHinted,
      match,
      game: match.game,
      seat: seatOnBoard(match.game, move?.seat ?? match.game.mover),
      change: events ? { type: "moved", events, completed } : otherwise,
    };
    this.#keep();
  }

  /** Restarting a solved puzzle takes a hint back, if no move is left to redo. Undoing that restart brings it back. */
  #isHintedAfter(history: History): boolean {
    const { level, game, isHinted, isTrial, history: old } = this.#now;
    const action = lastCrossed(old, history);
    if (isRestart(action) && history.done < old.done && action.wasHinted) return true;
    const isAfresh = isRestart(action) && history.done > old.done && !travelled(history, 1);
    if (isAfresh && game.status === "won") return false;
    // A hint may have been taken in another tab.
    return isHinted || !isTrial && this.#puzzles.standingOn(level).isHinted;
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
    const { level, history, seat, isHinted, isTrial, playingId, toBeat } = this.#now;
    const playing: Playing = { history, seat, isHinted, isTrial, playingId, toBeat };
    this.#tabMemory.set("puzzle-in-play", { ...playing, text: formatLevel(level) });
  }
}
