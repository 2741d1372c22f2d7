import type { GameView } from "../../rules/game_manager.ts";
import { Expert } from "../expert/expert.ts";
import { LookaheadPilot } from "../pilots/lookahead_pilot.ts";
import { SimplePilot } from "../pilots/simple_pilot.ts";
import { Autopilot, type Planner } from "./autopilot.ts";
import { MAX_PLANNED_CELLS } from "./limits.ts";

/** The best pilot for a lone snake that suits the twists, and is quick enough for the board. */
export function autopilotFor(game: GameView): Planner {
  if (game.ruleSet.health) {
    const expert = new Expert(game, 0);
    return { next: () => expert.next(), plan: () => [] };
  }
  if (game.twists.some((twist) => twist.upsetsPlans)) return new LookaheadPilot(game);
  return game.board.size > MAX_PLANNED_CELLS ? new SimplePilot(game) : new Autopilot(game);
}
