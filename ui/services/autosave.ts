import { type Game, hasProgress, isWorthKeeping } from "../state/game.ts";
import type { Needs } from "../state/stores.ts";

/** A browser that crashes says no goodbye, and loses at most this much play. */
const SAVE_MS = 3000;

/** Stores each game for as long as it is unfinished, and how far a campaign has got. */
export function autosave(
  { current, unfinished, progress, levels }: Needs<
    "levels" | "current" | "unfinished" | "progress"
  >,
  signal: AbortSignal,
): void {
  const save = (game: Game, isUrgent = false): void => {
    if (isWorthKeeping(game)) {
      unfinished.save(game, game === current.main.peek() ? "open" : "left", isUrgent);
    }
  };
  const timer = setInterval(() => save(current.main.peek()), SAVE_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  addEventListener("pagehide", () => save(current.main.peek(), true), { signal });

  current.listen((game, { type }) => {
    const { session: { phase }, mode, match } = game;
    if (type !== "phase") return;
    if (match.roundOver && mode.levelsCleared) {
      progress.reach(mode.levelsCleared(match, progress.cleared.peek() ?? 0));
    }
    if (phase !== "over") save(game, phase === "paused");
    else if (unfinished.has(game)) unfinished.save(game, "over");
  }, signal);

  let before = current.main.peek();
  const stop = current.main.subscribe((game) => {
    const left = before;
    before = game;
    if (left.playingId !== game.playingId && isWorthKeeping(left)) {
      const isBroughtIn = game.match.level === levels.file.peek()?.level &&
        game.match.level !== left.match.level;
      const isRestarted = left.mode === game.mode && !hasProgress(left) && !isBroughtIn;
      unfinished.save(left, isRestarted ? "over" : "left");
    }
    save(game);
  });
  signal.addEventListener("abort", stop);
}
