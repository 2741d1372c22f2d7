import type { Direction } from "../../model/base/geometry.ts";

/** A wish to turn. `player` counts key sets, or gamepads, from 0. */
export interface Steering {
  readonly type: "steer";
  readonly direction: Direction;
  readonly player: number;
  readonly device: "keys" | "pad" | "touch";
}

/** What a player wants, whatever device they said it with. */
export type Intent =
  | Steering
  | { type: "look"; direction?: Direction }
  /** To another of a puzzle's snakes: that in a seat, or the next. */
  | { type: "switch"; seat?: number }
  | { type: "undo" | "redo"; isHeld?: boolean }
  | {
    type:
      | "pause"
      | "confirm"
      | "back"
      | "mute"
      | "slow"
      | "menu"
      | "restart"
      | "race"
      | "rewind"
      | "name"
      | "reset"
      | "hint";
  };

/** Acts on an intent. */
export type IntentHandler = (intent: Intent) => void;
