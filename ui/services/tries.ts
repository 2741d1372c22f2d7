import { countsTries, tableOf } from "../../model/scores/table_id.ts";
import { requestTo } from "../remote/api.ts";
import { mayBeRanked } from "../state/game.ts";
import type { Needs } from "../state/stores.ts";

/** Counts a try when it begins, so that one that is left counts too, and notes a pause in a Sprint. */
export function followTries(
  { current, connection: { outbox } }: Needs<"current" | "connection">,
  signal: AbortSignal,
): void {
  current.listen(async (game, { type }) => {
    const { playingId, session, match: { setup, steps } } = game;
    // Going on is what is noted, so that closing the tab is a pause too.
    if (session.phase === "countdown" && setup.mode === "sprint" && steps > 0) {
      game.match.pausedAt ??= steps;
    }
    const hasJustBegun = type === "phase" && session.phase === "playing" && steps === 0;
    const table = hasJustBegun && countsTries(setup) && mayBeRanked(game) && await tableOf(setup);
    if (!table) return;
    const params = { table: table.id, mark: playingId };
    outbox.post(`try-${playingId}`, requestTo("PUT /api/tries/:table/:mark", { params }));
  }, signal);
}
