import type { Context } from "hono";
import { DEFAULT_NAME } from "../../model/high_scores.ts";
import { replayFromJson } from "../../model/replay_reader.ts";
import { cleanName } from "../../model/text.ts";
import { bodyOf, found } from "../guards.ts";
import { verifyGame } from "../storage/verified_game.ts";
import { type AppContext, backUp, type Handlers } from "./context.ts";

const LAST_NAME = "last-name";

/** /api/scores: the tables, and the replays behind them. */
export function scoreHandlers(context: AppContext): Handlers<"/api/scores"> {
  const { scores, documents } = context.storage;
  return {
    "GET /api/scores": () => scores.tables(),
    "POST /api/scores": async (c) => {
      const body = await bodyOf(c);
      const game = await verifyGame(replayFromJson(body.raw("replay"), "replay"), "replay");
      const name = body.raw("name") === undefined
        ? await documents.get(LAST_NAME) ?? DEFAULT_NAME
        : body.text("name");
      const table = await scores.add(game, name, new Date().toISOString());
      const { id, score } = game.result;
      const rank = table.rows.findIndex((row) => row.id === id) + 1 || null;
      if (rank) await backUp(context, "scores");
      return { table, id, score, rank };
    },
    "PATCH /api/scores/:table/:id": async (c) => {
      const name = cleanName((await bodyOf(c)).text("name")) || DEFAULT_NAME;
      const table = found(
        await scores.rename(...scoreIn(c), name),
        "score",
      );
      await documents.set(LAST_NAME, name);
      await backUp(context, "scores");
      await backUp(context, "documents");
      return table;
    },
    "GET /api/scores/:table/:id/replay": async (c) =>
      JSON.parse(found(await scores.replay(...scoreIn(c)), "score")),
  };
}

/** The ids of the table and the score in a request's path. */
function scoreIn(c: Context): [table: string, id: string] {
  const id = (name: string): string =>
    found(/^[0-9a-f]{24}$/.exec(c.req.param(name) ?? "")?.[0], "score");
  return [id("table"), id("id")];
}
