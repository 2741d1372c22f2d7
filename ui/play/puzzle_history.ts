/** Stands for a restart among the moves. */
const RESTART = "R";

/** All that has been done at a puzzle, of which the first `done` have not been undone. */
export interface History {
  /** Moves and restarts, as in "NNERS". */
  readonly actions: string;
  readonly done: number;
}

/** The history of some moves. */
export function historyOf(moves: string): History {
  return { actions: moves, done: moves.length };
}

/** The moves that lead from the start to where the player is. */
export function movesOf({ actions, done }: History): string {
  return actions.slice(0, done).split(RESTART).pop()!;
}

/** With one more move, or a restart. If that is the action that was undone, the rest can still be redone. */
export function withAction({ actions, done }: History, action: string = RESTART): History {
  return actions[done] === action
    ? { actions, done: done + 1 }
    : historyOf(actions.slice(0, done) + action);
}

/** With so many actions redone, or below zero, undone. Undefined if there are not so many. */
export function travelled({ actions, done }: History, by: number): History | undefined {
  return done + by >= 0 && done + by <= actions.length ? { actions, done: done + by } : undefined;
}
