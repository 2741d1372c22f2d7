import type { Direction } from "../../base/geometry.ts";
import type { Controller } from "../../matches/controller.ts";
import type { GameView } from "../../rules/game_manager.ts";

/**
 * Steers one snake through one game. It sees what a player sees: a game does not show its
 * generator.
 */
export interface Pilot {
  /** The next move. It is asked once a step. */
  next(): Direction;
}

/** Lets a pilot steer. A pilot knows one game, so `create` makes a new one for each round. */
export function piloted(create: (view: GameView, seat: number) => Pilot): Controller {
  let current: { view: GameView; pilot: Pilot } | undefined;
  return {
    move(view, seat) {
      if (current?.view !== view) current = { view, pilot: create(view, seat) };
      return current.pilot.next();
    },
  };
}
