import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { all, type IntentHandler, listen } from "../input/intent.ts";
import { listenToKeyboard } from "../input/keyboard.ts";
import type { Shell } from "../shell.ts";

/** A function that renders the component again. */
export function useRedraw(): () => void {
  const [, setCount] = useState(0);
  return () => setCount((count) => count + 1);
}

/**
 * Hears the keyboard and the gamepads for as long as a screen shows. Muting and the menu work on
 * every screen. `isSteering` says whether a gamepad's directions are for the screen or for focus.
 */
export function useIntents(shell: Shell, isSteering: () => boolean, handle: IntentHandler): void {
  const latest = useRef({ isSteering, handle }), { keys } = shell.settings;
  latest.current = { isSteering, handle };
  const hear: IntentHandler = (intent) => {
    if (intent.type === "mute") shell.choose({ muted: !shell.settings.muted });
    else if (intent.type === "menu") shell.visit("menu");
    else latest.current.handle(intent);
  };
  useLayoutEffect(() => listenToKeyboard(keys, hear), [keys]);
  useLayoutEffect(() => {
    let polling: Promise<() => void> | undefined;
    const poll = (): void => {
      polling ??= shell.loadScreens()
        .then(({ listenToGamepads }) => listenToGamepads(() => latest.current.isSteering(), hear));
    };
    if (navigator.getGamepads?.().some(Boolean)) poll();
    return all(listen(globalThis, "gamepadconnected", poll), () => polling?.then((stop) => stop()));
  }, []);
}
