import { formatMoves, type Move, parseMoves } from "../../model/rules/puzzle/moves.ts";

/** Going back to the start. */
interface Restart {
  /** Whether the try that it ended had had a hint. */
  readonly wasHinted: boolean;
}

type Action = Move | Restart;

/** All that has been done at a puzzle, of which the first `done` have not been undone. */
export interface History {
  readonly actions: readonly Action[];
  readonly done: number;
}

/** Whether an action is a restart. */
export function isRestart(action: Action | undefined): action is Restart {
  return action !== undefined && "wasHinted" in action;
}

/** The history of some moves. */
export function historyOf(moves: string): History {
  const actions = parseMoves(moves);
  return { actions, done: actions.length };
}

/** The moves that lead from the start to where the player is. */
export function movesOf({ actions, done }: History): string {
  const past = actions.slice(0, done);
  return formatMoves(past.slice(past.findLastIndex(isRestart) + 1) as Move[]);
}

/** With one more move, or a restart. If that is the move that was undone, the rest can still be redone. */
export function withAction({ actions, done }: History, action: Action): History {
  const isRedo = !isRestart(action) && JSON.stringify(actions[done]) === JSON.stringify(action);
  return { actions: isRedo ? actions : [...actions.slice(0, done), action], done: done + 1 };
}

/** With so many actions redone, or below zero, undone. Undefined if there are not so many. */
export function travelled({ actions, done }: History, by: number): History | undefined {
  return done + by >= 0 && done + by <= actions.length ? { actions, done: done + by } : undefined;
}

/** The action that going from one point of a history to another does last, or undoes last. */
export function lastCrossed(from: History, to: History): Action {
  return to.actions[to.done > from.done ? to.done - 1 : to.done];
}
