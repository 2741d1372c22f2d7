import type { Direction } from "../../model/geometry.ts";

/** A wish to turn. `player` counts key sets, or gamepads, from 0. */
export interface Steering {
  readonly type: "steer";
  readonly direction: Direction;
  readonly player: number;
  readonly device: "keys" | "pad" | "touch";
}

/** What a player wants, whatever device they said it with. */
export type Intent = Steering | { type: "pause" | "confirm" | "back" | "mute" | "slow" | "menu" };

export type IntentHandler = (intent: Intent) => void;

/** Adds an event listener, and returns what removes it. */
export function listen<E extends Event>(
  target: EventTarget,
  type: string,
  handler: (event: E) => void,
  capture = false,
): () => void {
  target.addEventListener(type, handler as EventListener, capture);
  return () => target.removeEventListener(type, handler as EventListener, capture);
}

/** One clean-up that runs several. */
export function all(...cleanUps: (() => void)[]): () => void {
  return () => cleanUps.forEach((cleanUp) => cleanUp());
}
