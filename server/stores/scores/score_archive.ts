import { Fields } from "../../../model/base/json.ts";
import { printable } from "../../../model/base/text.ts";
import { MAX_REPLAY_STEPS } from "../../../model/replays/reader.ts";
import type { AllScores, FullScore, Unlisted } from "./score_store.ts";
import { verifyGame } from "./verified_game.ts";

const FORMAT = "snake-scores";
const VERSION = 1;

/** Scores and their replays as the fields of an export. */
export function archiveFields(
  { scores, unlisted }: AllScores,
): { scores: object[]; unlisted: readonly Unlisted[] } {
  return {
    scores: scores.map(({ table, name, score, time, date, mark, replay }) => {
      return { table: table.title, name, score, time, date, mark, replay: JSON.parse(replay) };
    }),
    unlisted,
  };
}

/** The same as the text of an export, one score a line. */
export function formatArchive(all: AllScores): string {
  const { scores, unlisted } = archiveFields(all);
  const lines = scores.map((one) => JSON.stringify(one));
  return `{"format":"${FORMAT}","version":${VERSION},"unlisted":${JSON.stringify(unlisted)},` +
    `"scores":[\n${lines.join(",\n")}\n]}\n`;
}

/** The fields of an export of scores. */
export function archiveIn(json: unknown, source: string): Fields {
  const archive = new Fields(json, source);
  archive.expectFormat(FORMAT, VERSION);
  return archive;
}

/** Plays the game of one item, and throws an `InputError` unless it is what the item claims. */
export async function verifyItem(item: unknown, where: string): Promise<FullScore> {
  const fields = new Fields(item, where);
  const name = fields.text("name");
  const date = dateIn(fields);
  const claimed = fields.integer("score", 0, Number.MAX_SAFE_INTEGER);
  const game = await verifyGame(fields.raw("replay"), where, markIn(fields));
  if (fields.raw("time") !== game.time) throw fields.refusal("its time is not its replay's.");
  if (game.score === claimed) return { ...game, name, date };
  throw fields.refusal(`it claims ${claimed} points, but its replay scores ${game.score}.`);
}

/** What an export holds of scores, if every one is true. A game that was not listed has no replay to check. */
export async function verifyArchive(archive: Fields, source: string): Promise<AllScores> {
  const scores: FullScore[] = [];
  for (const [index, item] of archive.list("scores").entries()) {
    scores.push(await verifyItem(item, `${printable(source)}, score ${index + 1}`));
  }
  const unlisted = (archive.raw("unlisted") === undefined ? [] : archive.list("unlisted")).map(
    (item) => {
      const fields = new Fields(item, `${source}, "unlisted"`);
      return {
        table: tokenOf(fields, "table"),
        apples: fields.integer("apples", 0, MAX_REPLAY_STEPS),
        tries: fields.list("tries").map((mark) => tokenOf(new Fields({ mark }, source), "mark")),
      };
    },
  );
  return { scores, unlisted };
}

/** A field that is a mark or an id. */
export function tokenOf(fields: Fields, key: string): string {
  if (/^[\w-]{1,64}$/.test(fields.text(key))) return fields.text(key);
  throw fields.refusal(`"${key}" must be 1 to 64 letters, digits and hyphens.`);
}

/** The `date` field, in the one spelling that sorts by time. */
export function dateIn(fields: Fields): string {
  const date = new Date(fields.text("date")).toJSON();
  if (/^\d{4}-/.test(date ?? "")) return date;
  throw fields.refusal('"date" is not a date.');
}

/** The `mark` field, if there is one. */
export function markIn(fields: Fields): string | undefined {
  return fields.raw("mark") === undefined ? undefined : tokenOf(fields, "mark");
}
