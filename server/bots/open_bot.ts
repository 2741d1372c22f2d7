import type { Direction } from "../../model/base/geometry.ts";
import { computer } from "../../model/players/computers.ts";
import { BattlesnakeBot } from "./battlesnake_bot.ts";
import type { Bot, BotOptions } from "./bot.ts";
import type { BotSpec } from "./bot_spec.ts";
import { CommandBot } from "./command_bot.ts";

/** The bot that a BOT argument names. Nothing is started until it is asked for a move. */
export function openBot(spec: BotSpec, options: BotOptions): Bot {
  if ("command" in spec) return new CommandBot(spec, options);
  if ("handIn" in spec) throw new Error("A hand-in must be prepared first.");
  if ("problem" in spec) {
    return { ask: () => ({ fault: spec.fault ?? { kind: "absent", text: spec.problem } }) };
  }
  if ("url" in spec) return new BattlesnakeBot(spec.url, options);
  const rival = computer(spec.strength);
  return { ask: (game, seat) => ({ move: rival.move(game, seat, game.tick) as Direction }) };
}
