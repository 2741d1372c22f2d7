import { lazyReplayFromJson } from "../../../model/replay_reader.ts";
import type { PageBots } from "../../bots/page_bots.ts";
import { bodyOf, found } from "../guards.ts";
import type { Handlers } from "./context.ts";

/** The moves of the bots that the command line named. */
export function botHandlers(bots: PageBots): Handlers<"/api/bots"> {
  return {
    "POST /api/bots/:bot": async (c) => {
      const bot = found(
        [...bots.names.keys()].find((index) => `${index}` === c.req.param("bot")),
        "bot",
      );
      const body = await bodyOf(c), replay = lazyReplayFromJson(body.raw("replay"), "replay");
      const seat = body.integer("seat", 0, replay.setup.seats - 1);
      return await bots.move({
        bot,
        tab: body.text("tab").slice(0, 64),
        game: body.text("game").slice(0, 64),
        seat,
        replay,
      });
    },
  };
}
