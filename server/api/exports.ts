// All that is stored, as one JSON object. docs/formats.md describes it.
import { Fields } from "../../model/base/json.ts";
import { count } from "../../model/base/text.ts";
import { type Merge, SECTIONS } from "../storage/data_sections.ts";
import type { Stores } from "../stores/kinds.ts";
import { archiveIn } from "../stores/scores/score_archive.ts";

const FORMAT = "snake-data";
const VERSION = 1;

/** Everything in the stores. */
export async function exportData(stores: Stores): Promise<object> {
  const data = { format: FORMAT, version: VERSION };
  for (const { fields } of Object.values(SECTIONS)) Object.assign(data, await fields(stores));
  return data;
}

/** Merges an export, of everything or of scores alone, once all of it has passed. Says what was done. */
export async function importData(json: unknown, source: string, stores: Stores): Promise<string> {
  const data = new Fields(json, source);
  const isScores = data.raw("format") === "snake-scores";
  if (isScores) archiveIn(json, source);
  else data.expectFormat(FORMAT, VERSION);
  const merges: Merge[] = [];
  const remarks = [`Checked and merged ${describeData(json as object).join(", ")}.`];
  for (const { check } of isScores ? [SECTIONS.scores] : Object.values(SECTIONS)) {
    merges.push(await check(data, source));
  }
  for (const merge of merges) remarks.push(await merge(stores) ?? "");
  return remarks.filter(Boolean).join(" ");
}

/** The same for an export that must be of scores alone. */
export function importScores(json: unknown, source: string, stores: Stores): Promise<string> {
  archiveIn(json, source);
  return importData(json, source, stores);
}

/** What an export holds, as in "3 scores". */
export function describeData(data: object): string[] {
  const { scores, levels, games, puzzles, drafts, settings, progress }: Record<string, unknown> = {
    ...data,
  };
  const amount = (
    list: unknown,
    noun: string,
    counts = (_: Record<string, unknown>) => true,
  ): string | false =>
    Array.isArray(list) && count(list.filter((item) => counts({ ...item })).length, noun);
  const { cleared }: Record<string, unknown> = { ...progress as object };
  const tried =
    new Set(Array.isArray(puzzles) ? puzzles.map((one) => JSON.stringify(one?.replay?.levels)) : [])
      .size;
  return [
    amount(scores, "score"),
    amount(levels, "level"),
    amount(games, "unfinished game", ({ status }) => status !== "over"),
    amount(drafts, "unsaved draft", ({ isClean }) => !isClean),
    typeof cleared === "number" && `${count(cleared, "campaign level")} cleared`,
    tried > 0 && `${count(tried, "puzzle")} tried`,
    Object.keys({ ...settings as object }).length > 0 && "your settings",
  ].filter((words) => words !== false);
}
