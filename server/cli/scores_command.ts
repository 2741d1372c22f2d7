import { localDay } from "../../model/calendar.ts";
import { count, decodeText, grouped, printable } from "../../model/text.ts";
import type { Table } from "../../ui/protocol.ts";
import { quotedForShell, readLimited, writeWhole } from "../files.ts";
import { formatArchive, importArchive, MAX_ARCHIVE_BYTES } from "../storage/score_archive.ts";
import type { Storage } from "../storage/storage.ts";
import { formatColumns } from "./columns.ts";
import { type Command, UsageError } from "./command.ts";
import { styled, type Terminal } from "./terminal.ts";
import { withStorage } from "./with_storage.ts";

/** `snake scores`. */
export const command: Command = {
  help: `Usage: snake scores [--json | --reset | --export FILE | --import FILE]

Prints the high-score tables. All of these work while a game is being served.

  --json          print an array of {table, rank, name, score, apples, speed, date}
  --reset         write a backup, then clear the scores; levels and settings stay
  --export FILE   write the scores and their replays to a file
  --import FILE   check the scores in such a file and merge them in`,
  switches: ["json", "reset"],
  options: ["export", "import"],
  maxOperands: 0,

  async run(args, terminal) {
    const target = args.text("export"), source = args.text("import");
    const given = [args.has("json"), args.has("reset"), target !== undefined, source !== undefined];
    if (given.filter(Boolean).length > 1) {
      throw new UsageError("give only one of --json, --reset, --export and --import");
    }
    await withStorage(terminal, async (storage) => {
      if (args.has("reset")) return await reset(storage, terminal);
      if (source !== undefined) return await importFrom(source, storage, terminal);
      if (target !== undefined) return await exportTo(target, storage, terminal);
      const tables = withDistinctTitles(await storage.scores.tables());
      terminal.print(args.has("json") ? formatJson(tables) : formatTables(tables, terminal));
    });
    return 0;
  },
};

async function reset({ scores, backups }: Storage, terminal: Terminal): Promise<void> {
  const all = await scores.everything();
  if (all.length === 0) return terminal.print("There are no high scores to clear.");
  const backup = await backups!.keep(all);
  await scores.remove(all);
  await backups!.refresh("scores");
  terminal.print(`Cleared ${count(all.length, "high score")}. To bring them back:`);
  terminal.print(`  snake scores --import ${shellWord(printable(backup))}`);
}

async function importFrom(path: string, storage: Storage, terminal: Terminal): Promise<void> {
  const text = decodeText(await readLimited(path, MAX_ARCHIVE_BYTES), path);
  const amount = await importArchive(storage.scores, text, path);
  await storage.backups!.refresh("scores");
  terminal.print(`Checked and merged ${count(amount, "score")}.`);
}

async function exportTo(path: string, { scores }: Storage, terminal: Terminal): Promise<void> {
  const all = await scores.everything();
  await writeWhole(path, formatArchive(all));
  terminal.warn(`exported ${count(all.length, "score")} to ${printable(path)}.`);
}

function shellWord(path: string): string {
  return Deno.build.os !== "windows" && /^[\w./-]+$/.test(path) ? path : quotedForShell(path);
}

/** Different levels may share a name. */
function withDistinctTitles(tables: readonly Table[]): Table[] {
  return tables.map((table) => {
    const isShared = tables.some((other) => other !== table && other.title === table.title);
    return isShared ? { ...table, title: `${table.title} (${table.id.slice(0, 6)})` } : table;
  });
}

function formatJson(tables: readonly Table[]): string {
  return JSON.stringify(
    tables.flatMap(({ title, rows }) =>
      rows.map(({ name, score, apples, speed, date }, index) => {
        return { table: title, rank: index + 1, name, score, apples, speed, date };
      })
    ),
  );
}

function formatTables(tables: readonly Table[], terminal: Terminal): string {
  if (tables.length === 0) return "No high scores yet.";
  return tables.map(({ title, rows }) => {
    const cells = rows.map(({ name, score, apples, speed, date }, index) => {
      return [
        `${index + 1}`,
        name,
        grouped(score),
        grouped(apples),
        speed,
        localDay(new Date(date)),
      ];
    });
    const lines = formatColumns(
      [["#", "Name", "Score", "Apples", "Speed", "Date"], ...cells],
      "rlrrll",
    );
    return [styled(terminal, "bold", title), ...lines.map((line) => `  ${line}`)].join("\n");
  }).join("\n\n");
}
