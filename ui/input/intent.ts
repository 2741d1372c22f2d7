import type { Direction } from "../../model/geometry.ts";

/** What a player wants, whatever device they said it with. */
export type Intent =
  | { type: "steer"; direction: Direction; player: number; device: "keys" | "pad" | "touch" }
  | { type: "pause" | "confirm" | "back" | "mute" | "slow" | "menu" };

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
