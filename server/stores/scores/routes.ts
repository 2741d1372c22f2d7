import type { Context } from "hono";
import { isDay } from "../../../model/base/calendar.ts";
import { cleanName } from "../../../model/base/text.ts";
import { DEFAULT_NAME } from "../../../model/scores/high_scores.ts";
import { bodyOf, found, timeIn, tokenIn } from "../../web/guards.ts";
import type { Handlers } from "../../web/routes/context.ts";
import type { Stores } from "../kinds.ts";
import { dailiesIn } from "./dailies.ts";
import { markIn } from "./score_archive.ts";
import { verifyRun } from "./verified_game.ts";

/** The high-score tables, and the replays behind them. */
export function scoreHandlers(
  { scores, settings }: Stores,
): Handlers<
  "/api/scores" | "/api/tables" | "/api/bests" | "/api/dailies" | "/api/player" | "/api/tries"
> {
  return {
    "GET /api/scores": () => scores.tables(),
    "GET /api/tables": () => scores.names(),
    "GET /api/tables/:table": async (c) => await scores.table(idIn(c, "table")) ?? null,
    "GET /api/bests/:tables": (c) =>
      Promise.all(c.req.param("tables")!.split(",").map((id) => scores.best(checkedId(id)))),
    "GET /api/dailies/:day": (c) =>
      dailiesIn(scores, found([c.req.param("day") ?? ""].find(isDay), "day")),
    "GET /api/tries/:table": (c) => scores.tries(idIn(c, "table")),
    "PUT /api/tries/:table/:mark": async (c) => {
      await scores.noteTry(idIn(c, "table"), tokenIn(c, "mark"));
      return {};
    },
    "GET /api/player": () => settings.player(),
    "PUT /api/player": async (c) => {
      const body = await bodyOf(c);
      await settings.rememberName(cleanName(body.text("name")) || DEFAULT_NAME, timeIn(body));
      return {};
    },
    "POST /api/scores": async (c) => {
      const body = await bodyOf(c);
      const games = await verifyRun(body.raw("replay"), "replay", markIn(body));
      const name = body.raw("name") === undefined
        ? (await settings.player()).name ?? DEFAULT_NAME
        : body.text("name");
      const date = new Date().toISOString();
      await scores.add(games.map((game) => ({ ...game, name, date })));
      const [own, ...shorter] = await Promise.all(games.map(async ({ id, score, table: name }) => {
        const table = await scores.table(name.id) ?? { ...name, rows: [] };
        return { table, id, score, rank: table.rows.findIndex((row) => row.id === id) + 1 || null };
      }));
      return { ...own, ...shorter.length > 0 && { shorter } };
    },
    "PATCH /api/scores/:table/:id": async (c) => {
      const tableId = idIn(c, "table");
      const id = idIn(c, "id");
      const body = await bodyOf(c);
      const name = cleanName(body.text("name")) || DEFAULT_NAME;
      const at = timeIn(body);
      const isListed = await scores.rename(tableId, id, name, at);
      if (isListed && body.raw("remember") !== false) await settings.rememberName(name, at);
      return found(isListed ? await scores.table(tableId) : undefined, "score");
    },
    "GET /api/scores/:table/:id/replay": async (c) =>
      JSON.parse(found(await scores.replay(idIn(c, "table"), idIn(c, "id")), "score")),
  };
}

function idIn(c: Context, param: string): string {
  return checkedId(c.req.param(param) ?? "");
}

function checkedId(text: string): string {
  return found(/^[0-9a-f]{24}$/.exec(text)?.[0], "score");
}
