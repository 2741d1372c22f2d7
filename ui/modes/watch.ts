import { count } from "../../model/base/text.ts";
import { whyNotFilled } from "../../model/players/autopilot/limits.ts";
import { MAX_REPLAY_STEPS } from "../../model/replays/reader.ts";
import { NOT_RUNNING } from "../../server/api/protocol.ts";
import { isOnAutopilot } from "../play/seated_match.ts";
import { classic } from "./classic.ts";
import type { GameMode } from "./mode.ts";

/** A game that the autopilot or a bot steers until a person does. */
export const watch: GameMode = {
  ...classic,
  name: "watch",
  label: () => "Watch",
  outcome(game) {
    if (!isOnAutopilot(game)) return classic.outcome(game);
    if (game.autopilot?.hasFailed) return ["The autopilot can't start", NOT_RUNNING];
    const { steps, status, game: { room, snakes: [{ length }] } } = game.match;
    const pilot = game.bot ? "The bot" : "The autopilot";
    if (status === "won") {
      return ["The board is full!", `${pilot} took ${count(steps, "step")}.`];
    }
    const stop = steps >= MAX_REPLAY_STEPS
      ? "The game is as long as a game can be"
      : `${pilot} has ${game.bot ? "stopped" : "stalled"}`;
    const why = game.bot ? "" : ` ${whyNotFilled(game.match.game)}`;
    return [
      status === "dead" ? `${pilot} ${game.bot ? "crashed its snake" : "ran out of room"}` : stop,
      `It filled ${Math.floor(100 * length / room)}% in ${count(steps, "step")}.${why}`,
    ];
  },
};
