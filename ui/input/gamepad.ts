import type { Direction } from "../../model/base/geometry.ts";
import { moveFocus, pressFocused } from "./focus.ts";
import type { IntentHandler } from "./intent.ts";
import { type Control, controlsDown, seatPads } from "./pad_controls.ts";

/** Polls the gamepads once there is one. They steer when `isSteering` says so, and otherwise work the menus. */
export function listenToGamepads(
  isSteering: () => boolean,
  handle: IntentHandler,
  signal: AbortSignal,
): void {
  const held = new Map<number, Control[]>();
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
        if (!before.includes(control)) act(control, players.indexOf(pad.index));
      }
    });
  };
  if (navigator.getGamepads?.().some(Boolean)) poll();
  else addEventListener("gamepadconnected", poll, { once: true, signal });
}
