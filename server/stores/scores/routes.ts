import * as v from "valibot";
import { isDay } from "../../../model/base/calendar.ts";
import { DEFAULT_NAME } from "../../../model/scores/high_scores.ts";
import { found } from "../errors.ts";
import { bodiless, taking, tokenIn } from "../route.ts";
import { CHANGED_AT, FLAG, NAME, objectOf, type StoredDocument, TEXT, TOKEN } from "../schema.ts";
import type { PreferenceStore } from "../settings.ts";
import { dailiesIn } from "./dailies.ts";
import type { ScoreStore, Table } from "./score_store.ts";
import { verifyRun } from "./verified_game.ts";

/** The answer to a submitted game. */
export interface Receipt {
  /** The table, with the game in it if it earned a place. */
  readonly table: Table;
  /** The game's id. */
  readonly id: string;
  /** The score that the server worked out. */
  readonly score: number;
  /** Its place from 1, or null if it is not in the top ten. */
  readonly rank: number | null;
  /** The same for each smaller target that a Sprint has passed, the largest first. */
  readonly shorter?: readonly Receipt[];
}

type Needed = { readonly scores: ScoreStore; readonly settings: PreferenceStore };

const SUBMISSION = objectOf({
  replay: v.unknown(),
  name: v.optional(TEXT),
  mark: v.optional(TOKEN),
});
const RENAMING = objectOf({ name: NAME, at: CHANGED_AT, remember: v.optional(FLAG, true) });

/** The high-score tables, and the replays behind them. */
export const SCORE_ROUTES = {
  "GET /api/scores": bodiless(({ scores }: Needed) => scores.tables()),
  "GET /api/tables": bodiless(({ scores }: Needed) => scores.names()),
  "GET /api/tables/:table": bodiless(async ({ scores }: Needed, { table }) =>
    await scores.table(checkedId(table)) ?? null
  ),
  "GET /api/bests/:tables": bodiless(({ scores }: Needed, { tables }) =>
    Promise.all(tables.split(",").map((id) => scores.best(checkedId(id))))
  ),
  "GET /api/dailies/:day": bodiless(({ scores }: Needed, { day }) =>
    dailiesIn(scores, found([day].find(isDay), "day"))
  ),
  "GET /api/tries/:table": bodiless(({ scores }: Needed, { table }) =>
    scores.tries(checkedId(table))
  ),
  "PUT /api/tries/:table/:mark": bodiless(({ scores }: Needed, params) =>
    scores.noteTry(checkedId(params.table), tokenIn(params, "mark"))
  ),
  "POST /api/scores": taking(SUBMISSION, submit),
  "PATCH /api/scores/:table/:id": taking(
    RENAMING,
    async ({ scores, settings }: Needed, body, { table, id }) => {
      const name = body.name || DEFAULT_NAME;
      const isListed = await scores.rename(checkedId(table), checkedId(id), name, body.at);
      if (isListed && body.remember) await settings.rememberName(name, body.at);
      return found(isListed ? await scores.table(table) : undefined, "score");
    },
  ),
  "GET /api/scores/:table/:id/replay": bodiless(async (
    { scores }: Needed,
    { table, id },
  ): Promise<StoredDocument> =>
    JSON.parse(found(await scores.replay(checkedId(table), checkedId(id)), "score"))
  ),
};

async function submit(
  { scores, settings }: Needed,
  body: v.InferOutput<typeof SUBMISSION>,
): Promise<Receipt> {
  const games = await verifyRun(body.replay, "replay", body.mark);
  const name = body.name ?? (await settings.player()).name ?? DEFAULT_NAME;
  const date = new Date().toISOString();
  await scores.add(games.map((game) => ({ ...game, name, date })));
  const [own, ...shorter] = await Promise.all(games.map(async ({ id, score, table: name }) => {
    const table = await scores.table(name.id) ?? { ...name, rows: [] };
    return { table, id, score, rank: table.rows.findIndex((row) => row.id === id) + 1 || null };
  }));
  return { ...own, ...shorter.length > 0 && { shorter } };
}

function checkedId(text: string): string {
  return found(/^[0-9a-f]{24}$/.exec(text)?.[0], "score");
}
