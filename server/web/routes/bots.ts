import type { Fields } from "../../../model/base/json.ts";
import { MAX_BATTLESNAKES } from "../../../model/rules/battlesnake/rule_set.ts";
import type { MoveRequest, PageBots } from "../../bots/page_bots.ts";
import { bodyOf, found } from "../guards.ts";
import type { Handlers } from "./context.ts";

/** The moves of the bots that the command line named, for a program that holds no socket. */
export function botHandlers(bots: PageBots): Handlers<"/api/bots"> {
  return {
    "POST /api/bots/:bot": async (c) => {
      const bot = found(
        [...bots.names.keys()].find((index) => `${index}` === c.req.param("bot")),
        "bot",
      );
      const body = await bodyOf(c);
      return await bots.move({ ...seatIn(body), bot, tab: body.text("tab").slice(0, 64) });
    },
  };
}

/** The parts of a request for a move that say which game and seat it is about. */
export function seatIn(body: Fields): Omit<MoveRequest, "bot" | "tab"> {
  return {
    game: body.text("game").slice(0, 64),
    seat: body.integer("seat", 0, MAX_BATTLESNAKES - 1),
    news: body,
    isLast: body.raw("isLast") === true,
  };
}
