import { Hono } from "hono";
import { DEFAULT_NAME } from "../../model/high_scores.ts";
import { replayFromJson } from "../../model/replay_reader.ts";
import { cleanName } from "../../model/text.ts";
import type { Receipt } from "../../ui/protocol.ts";
import { bodyOf, found } from "../guards.ts";
import { verifyGame } from "../storage/verified_game.ts";
import { type AppContext, backUp } from "./context.ts";

const LAST_NAME = "last-name";
const SCORE = "/:table{[0-9a-f]{24}}/:id{[0-9a-f]{24}}";

/** /api/scores: the tables, and the replays behind them. */
export function scoreRoutes(context: AppContext): Hono {
  const { scores, documents } = context.storage;
  return new Hono()
    .get("/", async (c) => c.json(await scores.tables()))
    .post("/", async (c) => {
      const body = await bodyOf(c);
      const game = await verifyGame(replayFromJson(body.raw("replay"), "replay"), "replay");
      const name = body.raw("name") === undefined
        ? await documents.get(LAST_NAME) ?? DEFAULT_NAME
        : body.text("name");
      const table = await scores.add(game, name, new Date().toISOString());
      const { id, score } = game.result;
      const rank = table.rows.findIndex((row) => row.id === id) + 1 || null;
      if (rank) await backUp(context, "scores");
      return c.json({ table, id, score, rank } satisfies Receipt);
    })
    .patch(SCORE, async (c) => {
      const name = cleanName((await bodyOf(c)).text("name")) || DEFAULT_NAME;
      const table = found(
        await scores.rename(c.req.param("table"), c.req.param("id"), name),
        "score",
      );
      await documents.set(LAST_NAME, name);
      await backUp(context, "scores");
      await backUp(context, "documents");
      return c.json(table);
    })
    .get(`${SCORE}/replay`, async (c) => {
      const replay = await scores.replay(c.req.param("table"), c.req.param("id"));
      return c.body(found(replay, "score"), 200, { "content-type": "application/json" });
    });
}
