import type { GameEvent, GameManager } from "../../model/game_manager.ts";
import type { Direction } from "../../model/geometry.ts";

/** Hears of every change, with what happened in the game, which may be nothing. */
export type Listener = (events: readonly GameEvent[]) => void;

/** A game unfolding in time, live or recorded: what a board draws. */
export abstract class Show {
  readonly #listeners = new Set<Listener>();

  abstract get game(): GameManager;

  /** How far the snakes have glided from their last cells to their present ones, from 0 to 1. */
  abstract get glide(): number;

  /** Whether it needs frames. */
  abstract get isRunning(): boolean;

  /** Moves on to the time of a frame, in milliseconds. */
  abstract advance(now: number): void;

  /** The way that a seat is about to turn. */
  gaze(_seat: number): Direction | undefined {
    return undefined;
  }

  /** A word to show beside a seat's head. */
  tag(_seat: number): string | undefined {
    return undefined;
  }

  /** The cells of a plan to draw, in order. */
  plan(): readonly number[] {
    return [];
  }

  /** Adds a listener, and returns what removes it. */
  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  protected emit(events: readonly GameEvent[] = []): void {
    for (const listener of this.#listeners) listener(events);
  }
}
