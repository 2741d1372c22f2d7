import { join } from "@std/path";
import { localDay } from "../../../model/base/calendar.ts";
import { count, grouped, printable } from "../../../model/base/text.ts";
import { figureOf } from "../../../model/scores/high_scores.ts";
import { withDistinctTitles } from "../../../model/scores/table_id.ts";
import { importScores } from "../../api/exports.ts";
import { checkedOutput, jsonKind, type OutputFile } from "../../output/output_file.ts";
import { BACKUPS } from "../../storage/data_folder.ts";
import type { Storage } from "../../storage/storage.ts";
import { formatArchive, SCORES_FORMAT } from "../../stores/scores/score_archive.ts";
import type { Table } from "../../stores/scores/score_store.ts";
import {
  fileStamp,
  quotedForShell,
  sourceName,
  unwritable,
  writeWhole,
} from "../../system/files.ts";
import { type Command, UsageError } from "../common/command.ts";
import { readExport, withStorage, writableDir } from "../common/with_storage.ts";
import { formatColumns } from "../text/columns.ts";
import { styled, type Terminal } from "../text/terminal.ts";

/** `snake scores`. */
export const command: Command = {
  usage: ["scores [--json | --reset | --export FILE | --import FILE]"],
  about: "Prints the high-score tables. All of these work while a game is being served.",
  flags: [
    {
      name: "json",
      help:
        "print an array of {table, rank, name, score, apples, speed, date}, and for a Sprint {time, splits, paused}, in milliseconds",
    },
    { name: "reset", help: "write a backup, then clear the scores; levels and settings stay" },
    { name: "export", value: "FILE", help: "write the scores and their replays to a file" },
    { name: "import", value: "FILE", help: "check the scores in such a file and merge them in" },
  ],
  maxOperands: 0,

  async run(args, terminal) {
    const target = args.text("export");
    const source = args.text("import");
    const given = [args.has("json"), args.has("reset"), target !== undefined, source !== undefined];
    if (given.filter(Boolean).length > 1) {
      throw new UsageError("give only one of --json, --reset, --export and --import");
    }
    const output = await checkedOutput(target, jsonKind("an export of scores", SCORES_FORMAT));
    const imported = source === undefined ? undefined : await readExport(source);
    await withStorage(terminal, async (storage) => {
      await storage.verify();
      if (args.has("reset")) return await reset(storage, terminal);
      if (source !== undefined) {
        writableDir(storage);
        return terminal.print(await importScores(imported, sourceName(source), storage.stores));
      }
      if (output) return await exportTo(output, storage, terminal);
      const tables = await storage.stores.scores.tables();
      // A program knows a table by its stored title.
      terminal.print(
        args.has("json")
          ? formatJson(withDistinctTitles(tables, ({ title }) => title))
          : formatTables(withDistinctTitles(tables), terminal),
      );
    });
    return 0;
  },
};

async function reset(storage: Storage, terminal: Terminal): Promise<void> {
  const folder = join(writableDir(storage), BACKUPS);
  const backup = join(folder, `before-reset-${fileStamp()}.json`);
  const cleared = await storage.stores.scores.clear(async (all) => {
    if (all.scores.length + all.unlisted.length === 0) return undefined;
    // If the folder can't be made, the write that follows says why.
    await Deno.mkdir(folder, { recursive: true }).catch(() => {});
    await writeWhole(backup, formatArchive(all)).catch((error) => {
      throw unwritable(backup, error);
    });
    return all.scores.length;
  });
  if (cleared === undefined) return terminal.print("There are no high scores to clear.");
  terminal.print(`Cleared ${count(cleared, "high score")}. To bring them back:`);
  terminal.print(`  snake scores --import ${shellWord(printable(backup))}`);
}

async function exportTo(
  output: OutputFile,
  { stores }: Storage,
  terminal: Terminal,
): Promise<void> {
  const all = await stores.scores.everything();
  await output.write(formatArchive(all));
  terminal.warn(`exported ${count(all.scores.length, "score")} to ${printable(output.path)}.`);
}

function shellWord(path: string): string {
  return Deno.build.os !== "windows" && /^[\w./-]+$/.test(path) ? path : quotedForShell(path);
}

function formatJson(tables: readonly Table[]): string {
  return JSON.stringify(
    tables.flatMap(({ title, rows }) =>
      rows.map(({ id: _, ...row }, index) => ({ table: title, rank: index + 1, ...row }))
    ),
  );
}

function formatTables(tables: readonly Table[], terminal: Terminal): string {
  if (tables.length === 0) return "No high scores yet.";
  return tables.map(({ title, rows }) => {
    const cells = rows.map(({ name, score, time, paused, apples, speed, date }, index) => {
      return [
        `${index + 1}`,
        name,
        figureOf({ score, time }),
        grouped(apples),
        speed,
        localDay(new Date(date)) + (paused ? "  paused" : ""),
      ];
    });
    const lines = formatColumns(
      [["#", "Name", rows[0].time ? "Time" : "Score", "Apples", "Speed", "Date"], ...cells],
      "rlrrll",
    );
    return [styled(terminal, "bold", title), ...lines.map((line) => `  ${line}`)].join("\n");
  }).join("\n\n");
}
