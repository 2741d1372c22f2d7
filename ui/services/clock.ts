import { effect } from "@preact/signals";
import { isOnAutopilot } from "../play/seated_match.ts";
import type { Needs } from "../state/stores.ts";

/** Gives the time of each frame to the game or the replay that is showing, and pauses a hidden game. */
export function runClock(
  stores: Needs<"frames" | "navigation" | "current" | "replay" | "options">,
  signal: AbortSignal,
): void {
  const { frames, navigation, current, replay, options } = stores;

  const advanceGame = (now: number): boolean => {
    const game = current.game.peek();
    const { session } = game;
    const isPiloted = isOnAutopilot(game);
    if (isPiloted) session.rate = options.watchRate.peek();
    session.advance(now);
    if (isPiloted && session.phase === "playing" && (game.autopilot ?? game.bot)?.hasGivenUp) {
      session.abandon();
    }
    return session.needsFrames;
  };
  const advanceReplay = (now: number): boolean => {
    const session = replay.state.peek()?.player.session;
    session?.advance(now);
    return session?.needsFrames ?? false;
  };
  frames.add("step", (now) => {
    if (navigation.showsGame.peek()) return advanceGame(now);
    return navigation.screen.peek() === "replay" && advanceReplay(now);
  }, signal);
  current.listen(() => frames.wake(), signal);

  const wakeOnNavigating = effect(() => {
    const { session } = current.game.value;
    if (!navigation.showsGame.value || navigation.dialog.value) session.pause();
    frames.wake();
    return () => current.game.peek().session !== session && session.pause();
  });
  signal.addEventListener("abort", wakeOnNavigating);
  signal.addEventListener("abort", replay.state.subscribe(() => frames.wake()));

  const pauseForPeople = (): void => {
    const { session } = current.game.peek();
    if (session.people.length > 0) session.pause();
  };
  addEventListener("blur", pauseForPeople, { signal });
  document.addEventListener("visibilitychange", () => document.hidden && pauseForPeople(), {
    signal,
  });
}
