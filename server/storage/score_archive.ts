import { Fields, parseJson } from "../../model/json.ts";
import { replayFromJson } from "../../model/replay_reader.ts";
import { printable } from "../../model/text.ts";
import type { FullScore, ScoreStore } from "./score_store.ts";
import { verifyGame } from "./verified_game.ts";

/** The largest file of scores that can be imported. */
export const MAX_ARCHIVE_BYTES = 256 * 2 ** 20;

const FORMAT = "snake-scores", VERSION = 1;

/** Scores and their replays as the text of an export or a backup, one score a line. */
export function formatArchive(scores: readonly FullScore[]): string {
  const lines = scores.map(({ table, name, score, date, replay }) =>
    JSON.stringify({ table: table.title, name, score, date, replay: JSON.parse(replay) })
  );
  return `{"format":"${FORMAT}","version":${VERSION},"scores":[\n${lines.join(",\n")}\n]}\n`;
}

/** Plays every game in an archive, and only if all are true merges them in. Returns how many. */
export async function importArchive(
  store: ScoreStore,
  text: string,
  source: string,
): Promise<number> {
  const archive = new Fields(parseJson(text, source), source);
  archive.expectFormat(FORMAT, VERSION);
  const verified = [];
  for (const [index, item] of archive.list("scores").entries()) {
    const where = `${printable(source)}, score ${index + 1}`, fields = new Fields(item, where);
    const name = fields.text("name"), date = new Date(fields.text("date"));
    if (!/^\d{4}-/.test(date.toJSON() ?? "")) throw fields.refusal('"date" is not a date.');
    const claimed = fields.integer("score", 0, Number.MAX_SAFE_INTEGER);
    const game = await verifyGame(replayFromJson(fields.raw("replay"), where), where);
    if (game.result.score !== claimed) {
      throw fields.refusal(
        `it claims ${claimed} points, but its replay scores ${game.result.score}.`,
      );
    }
    verified.push({ game, name, date: date.toISOString() });
  }
  for (const { game, name, date } of verified) await store.add(game, name, date);
  return verified.length;
}
