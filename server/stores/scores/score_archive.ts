import * as v from "valibot";
import { InputError } from "../../../model/base/input_error.ts";
import { adviceOnNames, count, printable } from "../../../model/base/text.ts";
import { MAX_REPLAY_STEPS } from "../../../model/replays/reader.ts";
import type { StoredKind } from "../kind.ts";
import { AMOUNT, checked, DATE, integer, listOf, objectOf, TEXT, TOKEN } from "../schema.ts";
import { type AllScores, type FullScore, ScoreStore, type Unlisted } from "./score_store.ts";
import { verifyGame } from "./verified_game.ts";

/** The `format` of an export of scores. */
export const SCORES_FORMAT = "snake-scores";
const VERSION = 1;

/** Scores and their replays as the fields of an export. */
function archiveFields(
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
  return `{"format":"${SCORES_FORMAT}","version":${VERSION},"unlisted":${
    JSON.stringify(unlisted)
  },` +
    `"scores":[\n${lines.join(",\n")}\n]}\n`;
}

const SCORE = objectOf({
  name: TEXT,
  date: DATE,
  score: AMOUNT,
  time: v.optional(AMOUNT),
  mark: v.optional(TOKEN),
  replay: v.unknown(),
});

const UNLISTED = objectOf({
  table: TOKEN,
  apples: integer(0, MAX_REPLAY_STEPS),
  tries: listOf(TOKEN),
});

const EXPORTED = objectOf({
  scores: listOf(v.unknown()),
  unlisted: v.optional(listOf(UNLISTED), []),
});

/** Plays the game of one item, and throws an `InputError` unless it is what the item claims. */
export async function verifyItem(item: unknown, where: string): Promise<FullScore> {
  const { name, date, score, time, mark, replay } = checked(SCORE, item, where);
  const game = await verifyGame(replay, where, mark);
  if (time !== game.time) throw new InputError(`${where}: its time is not its replay's.`);
  if (game.score === score) return { ...game, name, date };
  throw new InputError(`${where}: it claims ${score} points, but its replay scores ${game.score}.`);
}

/** High scores. A game that was not listed has no replay to check. */
export const SCORES: StoredKind<
  ScoreStore,
  { readonly scores: ScoreStore },
  v.InferOutput<typeof EXPORTED>
> = {
  Store: ScoreStore,
  schema: EXPORTED,
  exported: async ({ scores }) => archiveFields(await scores.everything()),
  async check(data, source) {
    const { scores: items, unlisted } = data;
    const verified: FullScore[] = [];
    for (const [index, item] of items.entries()) {
      verified.push(await verifyItem(item, `${printable(source)}, score ${index + 1}`));
    }
    return async ({ scores }) => {
      const { displaced, unplaced } = await scores.merge({ scores: verified, unlisted });
      return [
        unplaced.length > 0 && `Left out: ${count(unplaced.length, "score")} below the top ten.`,
        displaced.length > 0 &&
        `Now below the top ten, and kept only in exports: ${
          count(displaced.length, "score")
        } of yours.`,
        adviceOnNames(verified.map(({ name }) => name)),
      ];
    };
  },
  describe: (data) => [count(data.scores.length, "score")],
};
