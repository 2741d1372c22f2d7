// A contest as files for a spreadsheet.
import { strFromU8, unzipSync } from "fflate";
import { printable } from "../../model/base/text.ts";
import type { FileKind } from "../output/output_file.ts";
import type { Contest, Result } from "./contest.ts";
import type { Cell } from "./marks.ts";

/** A sheet of marks. One that someone has added columns to is theirs. */
export const RESULTS_FILE: FileKind = {
  noun: "a sheet of marks as Snake writes it",
  start: /^\W*Rank\W+Bot\W+Points\W.*\W(Contest|Identical to)"?\r?\n/,
};

const SHEET_NAME = "Snake marks";
const MAX_WIDTH = 60;

/** A workbook of marks. One that a spreadsheet has saved again says who did, and may hold someone's work. */
export const WORKBOOK_FILE: FileKind = {
  noun: "a workbook of marks as Snake writes it",
  start: /^PK/,
  isOwn(bytes) {
    const parts = unzipSync(bytes, {
      filter: ({ name }) => /^(xl\/workbook\.xml|docProps\/app\.xml)$/.test(name),
    });
    return !parts["docProps/app.xml"] &&
      strFromU8(parts["xl/workbook.xml"]).includes(`name="${SHEET_NAME}"`);
  },
};

/** A contest's index. */
export const INDEX_FILE: FileKind = {
  noun: "the index of a contest",
  start: /^\W*Game\W+Replay\W+Seed\W+Steps(\W.*Faults \d)?"?\r?\n/,
};

/** The marks, with commas between the cells. */
export function marksAsCsv(marks: readonly Cell[][]): string {
  return csv(marks);
}

/** The marks as a workbook, whose numbers are numbers in any language. */
export async function marksAsWorkbook(marks: readonly Cell[][]): Promise<Uint8Array> {
  const { default: writeWorkbook } = await import("write-excel-file/universal");
  const rows = marks.map((row) => row.map(withoutControls));
  const cells = rows.map((row, at) =>
    row.map((value) =>
      value === "" ? null : { value, ...at === 0 && { fontWeight: "bold" as const } }
    )
  );
  const columns = rows[0].map((_, column) => ({
    width: Math.min(MAX_WIDTH, 2 + Math.max(...rows.map((row) => `${row[column]}`.length))),
  }));
  const blob = await writeWorkbook(cells, {
    sheet: SHEET_NAME,
    columns,
    stickyRowsCount: 1,
    stickyColumnsCount: 2,
  }).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}

function withoutControls(cell: Cell): Cell {
  return typeof cell === "number"
    ? cell
    : printable(cell).replace(/[\u2400-\u241f\ufffe\uffff]/g, " ").trim();
}

/** A row for each game. */
export function indexSheet(contest: Contest, fileOf: (result: Result) => string): string {
  const results = contest.results();
  const seats = [...results[0]?.seats.keys() ?? []];
  const head = seats.flatMap((seat) =>
    ["Bot", "Place", "Death", "Faults"].map((word) => `${word} ${seat + 1}`)
  );
  const rows = results.map((result) => [
    ...[result.index + 1, fileOf(result), result.seed, result.steps],
    ...result.seats.flatMap((bot, seat) => [
      contest.plan.names[bot],
      result.placings[seat],
      result.deaths[seat]?.cause ?? "",
      result.conduct[seat].faults,
    ]),
  ]);
  return csv([["Game", "Replay", "Seed", "Steps", ...head], ...rows]);
}

/** The mark at the start tells Excel that it is UTF-8. An apostrophe keeps text from being a formula. */
function csv(rows: readonly (readonly Cell[])[]): string {
  const field = (cell: Cell): Cell =>
    typeof cell === "number" || cell === ""
      ? cell
      : `"${cell.replace(/^(?=\s*[=+\-@])/, "'").replaceAll('"', '""')}"`;
  return `\ufeff${rows.map((row) => `${row.map(withoutControls).map(field)}\r\n`).join("")}`;
}
