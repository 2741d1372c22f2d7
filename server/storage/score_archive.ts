import { Fields, parseJson } from "../../model/json.ts";
import { printable } from "../../model/text.ts";
import type { FullScore } from "./stores/score_store.ts";
import { verifyGame } from "./verified_game.ts";

/** The largest file of scores that can be imported. */
export const MAX_ARCHIVE_BYTES = 256 * 2 ** 20;

const FORMAT = "snake-scores", VERSION = 1;

/** Scores and their replays as the text of an export, one score a line. */
export function formatArchive(scores: readonly FullScore[]): string {
  const lines = scores.map(({ table, name, score, time, date, mark, replay }) =>
    JSON.stringify({
      table: table.title,
      name,
      score,
      time,
      date,
      mark,
      replay: JSON.parse(replay),
    })
  );
  return `{"format":"${FORMAT}","version":${VERSION},"scores":[\n${lines.join(",\n")}\n]}\n`;
}

/** The items of an archive, unchecked. */
export function archiveItems(text: string, source: string): unknown[] {
  const archive = new Fields(parseJson(text, source), source);
  archive.expectFormat(FORMAT, VERSION);
  return archive.list("scores");
}

/** Plays the game of one item, and throws an `InputError` unless it is what the item claims. */
export async function verifyItem(item: unknown, where: string): Promise<FullScore> {
  const fields = new Fields(item, where);
  const name = fields.text("name"), date = new Date(fields.text("date"));
  if (!/^\d{4}-/.test(date.toJSON() ?? "")) throw fields.refusal('"date" is not a date.');
  const claimed = fields.integer("score", 0, Number.MAX_SAFE_INTEGER);
  const game = await verifyGame(fields.raw("replay"), where, markIn(fields));
  if (fields.raw("time") !== game.time) throw fields.refusal("its time is not its replay's.");
  if (game.score === claimed) return { ...game, name, date: date.toISOString() };
  throw fields.refusal(`it claims ${claimed} points, but its replay scores ${game.score}.`);
}

/** The scores of an archive, if every one is true. */
export async function verifyArchive(text: string, source: string): Promise<FullScore[]> {
  const scores: FullScore[] = [];
  for (const [index, item] of archiveItems(text, source).entries()) {
    scores.push(await verifyItem(item, `${printable(source)}, score ${index + 1}`));
  }
  return scores;
}

/** The `mark` field, if there is one. */
export function markIn(fields: Fields): string | undefined {
  if (fields.raw("mark") === undefined) return undefined;
  if (/^[\w-]{1,64}$/.test(fields.text("mark"))) return fields.text("mark");
  throw fields.refusal('"mark" must be 1 to 64 letters, digits and hyphens.');
}
