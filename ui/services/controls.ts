import { type ControlStores, obey } from "../commands/obey.ts";
import { focusBoard } from "../input/focus.ts";
import { listenToGamepads } from "../input/gamepad.ts";
import type { Intent } from "../input/intent.ts";
import { intentInPuzzle, intentOfKey, listenToKeyboard } from "../input/keyboard.ts";

/** Passes the keyboard and the gamepads to whatever is showing. */
export function listenToControls(stores: ControlStores, signal: AbortSignal): void {
  const { navigation, settings, current, puzzle } = stores;
  const isPuzzling = (): boolean => navigation.screen.peek() === "puzzle";
  const handle = (intent: Intent): void => obey(stores, intent);
  const isSteering = (): boolean =>
    isPuzzling()
      ? puzzle.state.peek()?.game.status === "playing"
      : navigation.showsGame.peek() && !["paused", "over"].includes(current.state.peek().phase);
  listenToKeyboard(
    (event) => (isPuzzling() ? intentInPuzzle : intentOfKey)(event, settings.current.peek().keys),
    handle,
    signal,
  );
  listenToGamepads(isSteering, handle, signal);

  // A button that was clicked would keep the focus, and take the Enter or Space meant for the board.
  addEventListener("click", ({ detail, target }) => {
    if (detail === 0 || !(target instanceof Element) || !target.closest("main [type=button]")) {
      return;
    }
    focusBoard();
  }, { capture: true, signal });
}
