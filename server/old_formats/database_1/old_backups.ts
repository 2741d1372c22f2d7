import { join } from "@std/path";
import { InputError } from "../../../model/base/input_error.ts";
import { Fields } from "../../../model/base/json.ts";
import { parseJson } from "../../../model/base/json_text.ts";
import { printable } from "../../../model/base/text.ts";
import { verifyItem } from "../../stores/scores/score_archive.ts";
import type { FullScore } from "../../stores/scores/score_store.ts";
import { exists } from "../../system/files.ts";
import { noData, type OldData } from "./old_data.ts";

const FILES = ["scores.json", "levels.json", "documents.json"];

/** A `[name, text]` pair of JSON strings. */
const PAIR = /\[\s*"[^"\\]*(?:\\.[^"\\]*)*"\s*,\s*"[^"\\]*(?:\\.[^"\\]*)*"\s*\]/g;

/** The names of format 1's backup files that are in a folder. */
export async function oldBackupsIn(folder: string): Promise<string[]> {
  const areThere = await Promise.all(FILES.map((name) => exists(join(folder, name))));
  return FILES.filter((_, index) => areThere[index]);
}

/** Every whole record of those files. Scores among `known` are not played again. */
export async function readOldBackups(
  folder: string,
  known: readonly FullScore[],
): Promise<OldData> {
  const data = noData();
  for (const name of await oldBackupsIn(folder)) {
    const text = await Deno.readTextFile(join(folder, name));
    if (name === "scores.json") await readScores(text, known, data);
    else readTexts(text, name, name === "levels.json" ? data.levels : data.documents, data.faults);
  }
  return data;
}

async function readScores(text: string, known: readonly FullScore[], data: OldData): Promise<void> {
  const replays = new Set(known.map(({ replay }) => replay.trim()));
  let lines: string[];
  try {
    lines = new Fields(parseJson(text, "backup"), "backup").list("scores").map((item) =>
      JSON.stringify(item)
    );
  } catch {
    // Each score has a line of its own, between a first line and a last.
    lines = text.split("\n").slice(1).map((line) => line.replace(/,\s*$/, ""))
      .filter((line) => !/^[\]}\s]*$/.test(line));
  }
  for (const [index, line] of lines.entries()) {
    try {
      const item = JSON.parse(line);
      if (!replays.has(JSON.stringify(item?.replay))) {
        data.scores.push(await verifyItem(item, "backup"));
      }
    } catch (error) {
      if (!(error instanceof InputError || error instanceof SyntaxError)) throw error;
      const name = /"name":"([^"]{1,80})"/.exec(line)?.[1];
      data.faults.push(`score ${index + 1}${name ? ` ("${printable(name)}")` : ""}`);
    }
  }
}

function readTexts(text: string, file: string, texts: Map<string, string>, faults: string[]): void {
  const unread = text.replace(PAIR, (pair) => {
    try {
      const [name, content] = JSON.parse(pair);
      texts.set(name, content);
      return "";
    } catch {
      return pair;
    }
  });
  const names = [...unread.matchAll(/\["([^"\\]{1,80})","/g)].map(([, name]) =>
    `"${printable(name)}"`
  );
  if (names.length > 0) faults.push(...names);
  else if (!/"texts":\s*\[[\s,]*\]\s*\}\s*$/.test(unread)) faults.push(`a part of ${file}`);
}
