import { count } from "../../model/text.ts";
import { NOT_RUNNING } from "../protocol.ts";
import { type GameMode, isOnAutopilot } from "../state/game.ts";
import { classic } from "./classic.ts";

/** A game that the autopilot steers until a person does. */
export const watch: GameMode = {
  ...classic,
  name: "watch",
  label: () => "Watch",
  outcome(game) {
    if (!isOnAutopilot(game)) return classic.outcome(game);
    if (game.autopilot?.hasFailed) return ["The autopilot can't start", NOT_RUNNING];
    const { steps, status, game: { room, snakes: [{ length }] } } = game.match;
    if (status === "won") {
      return ["The board is full!", `The autopilot took ${count(steps, "step")}.`];
    }
    return [
      status === "dead" ? "The autopilot ran out of room" : "The autopilot has stalled",
      `It filled ${Math.floor(100 * length / room)}% in ${count(steps, "step")}.`,
    ];
  },
};
