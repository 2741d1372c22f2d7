import { parseJson } from "../../../model/base/json_text.ts";
import { found } from "../guards.ts";
import type { AppContext, Handlers } from "./context.ts";

/** The routes of a contest that is being shown. They only read. */
export function contestHandlers({ projector }: AppContext): Handlers<"/api/contest"> {
  return {
    "GET /api/contest/pairs/:bot/:rival": (c) =>
      found(projector, "contest").gamesOf(Number(c.req.param("bot")), Number(c.req.param("rival"))),
    "GET /api/contest/games/:index": async (c) =>
      parseJson(
        await found(projector, "contest").replayOf(Number(c.req.param("index"))),
        "replay",
      ) as object,
  };
}
