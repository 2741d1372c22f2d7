import { type Game, isWorthKeeping } from "../state/game.ts";
import type { Needs } from "../state/stores.ts";

/** A browser that crashes says no goodbye, and loses at most this much play. */
const SAVE_MS = 3000;

/** Stores the game on the board for as long as it is unfinished, and how far a campaign has got. */
export function autosave(
  { current, unfinished, progress, notices }: Needs<
    "current" | "unfinished" | "progress" | "notices"
  >,
  signal: AbortSignal,
): void {
  const savedSteps = new WeakMap<Game, number>();
  const save = (game: Game, isUrgent = false): void => {
    if (!isWorthKeeping(game) || savedSteps.get(game) === game.match.steps) return;
    savedSteps.set(game, game.match.steps);
    unfinished.save(game, isUrgent);
  };
  const timer = setInterval(() => save(current.game.peek()), SAVE_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  addEventListener("pagehide", () => save(current.game.peek(), true), { signal });
  current.listen((game, { type }) => {
    const { session: { phase }, mode, match } = game;
    if (phase === "playing" && isWorthKeeping(game)) notices.dismiss("unfinished");
    if (type !== "phase") return;
    if (match.roundOver && mode.levelsCleared) progress.reach(mode.levelsCleared(match));
    if (phase !== "over") save(game, phase === "paused");
    else if (savedSteps.delete(game)) unfinished.remove(game);
  }, signal);
}
