import type { Direction } from "../../model/base/geometry.ts";
import { moveFocus, pressFocused } from "./focus.ts";
import type { IntentHandler } from "./intent.ts";
import { isDialogOpen } from "./keyboard.ts";
import { type Control, controlsDown, seatPads } from "./pad_controls.ts";
import { DELAY_MS, REPEAT_MS } from "./repeating.ts";

/** Polls the gamepads once there is one. They steer when `isSteering` says so, and otherwise work the menus. */
export function listenToGamepads(
  isSteering: () => boolean,
  handle: IntentHandler,
  signal: AbortSignal,
): void {
  const held = new Map<number, Control[]>();
  /** For each pad, when the button that was last pressed repeats. */
  const repeatsAt = new Map<number, number>();
  let players: (number | undefined)[] = [];
  const act = (control: Control, player: number): void => {
    const dialog = document.querySelector<HTMLDialogElement>("dialog[open]");
    const steers = !dialog && isSteering();
    if (control.length === 1) {
      const direction = control as Direction;
      if (steers) handle({ type: "steer", direction, player, device: "pad" });
      else moveFocus(dialog ?? document.body, direction);
    } else if (control === "confirm" && !steers && pressFocused()) return;
    else if (!dialog) handle({ type: control as Exclude<Control, Direction> });
    else if (["back", "menu", "pause"].includes(control)) dialog.close();
  };
  const repeat = (type: "undo" | "redo", pad: number): void => {
    if (performance.now() < repeatsAt.get(pad)! || isDialogOpen()) return;
    repeatsAt.set(pad, performance.now() + REPEAT_MS);
    handle({ type, isHeld: true });
  };
  const poll = (): void => {
    if (signal.aborted) return;
    requestAnimationFrame(poll);
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    players = seatPads(players, pads.map(({ index }) => index));
    pads.forEach((pad) => {
      const before = held.get(pad.index) ?? [];
      const down = controlsDown(pad, before);
      held.set(pad.index, down);
      for (const control of new Set(down)) {
        if (!before.includes(control)) {
          repeatsAt.set(pad.index, performance.now() + DELAY_MS);
          act(control, players.indexOf(pad.index));
        } else if (control === "undo" || control === "redo") repeat(control, pad.index);
      }
    });
  };
  if (navigator.getGamepads?.().some(Boolean)) poll();
  else addEventListener("gamepadconnected", poll, { once: true, signal });
}
