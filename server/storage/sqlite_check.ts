// Deno KV reads its queue and expiry index in the background, and panics, past any `try`, if they
// are damaged. So the file's structure is checked here before Deno is allowed to open it.
// The layout is that of https://www.sqlite.org/fileformat2.html.
import { DamageError, StorageError } from "./errors.ts";
import { Pages } from "./sqlite_pages.ts";

const INDEX_BRANCH = 2, TABLE_BRANCH = 5, INDEX_LEAF = 10, TABLE_LEAF = 13;

/** The tables and indexes that Deno's background work uses, and the columns it names in them. */
const NEEDED: Readonly<Record<string, readonly string[]>> = {
  kv: ["k", "v", "v_encoding", "version", "expiration_ms"],
  kv_expiration_ms_idx: ["kv", "expiration_ms"],
  queue: ["ts", "id", "data", "backoff_schedule", "keys_if_undelivered"],
  queue_running: ["deadline", "id", "data", "backoff_schedule", "keys_if_undelivered"],
};

type Column = number | string | null;

/** Throws a `DamageError` if the database at `path` is not safe to open. */
export async function checkDatabaseFile(path: string): Promise<void> {
  for (let attempt = 1;; attempt++) {
    const before = await changeStamp(path);
    const [log, file] = [await readIfThere(`${path}-wal`), await readIfThere(path)];
    try {
      if (file.length > 0) checkPages(new Pages(file, log));
      return;
    } catch (error) {
      // Another process may have been writing. Only a file that held still is judged.
      await new Promise((resolve) => setTimeout(resolve, 50));
      if (before !== await changeStamp(path)) {
        if (attempt < 40) continue;
        throw new StorageError("the database is too busy to be checked. Try again.");
      }
      throw error instanceof RangeError ? new DamageError("a page is garbled") : error;
    }
  }
}

async function readIfThere(path: string): Promise<Uint8Array> {
  try {
    return await Deno.readFile(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return new Uint8Array();
    throw error;
  }
}

async function changeStamp(path: string): Promise<string> {
  const files = [path, `${path}-wal`].map((file) => Deno.stat(file).catch(() => undefined));
  return (await Promise.all(files)).map((file) => `${file?.size}@${file?.mtime?.getTime()}`).join();
}

function checkPages(pages: Pages): void {
  const seen = new Set<number>(), rows = new Map<string, Column[][]>();
  for (const [, name, , root, sql] of records(pages, 1, seen, true)) {
    const words = String(sql).split(/\W+/), isTable = words[1] === "TABLE";
    expect((NEEDED[String(name)] ?? []).every((word) => words.includes(word)), "its schema");
    const hasRowIds = isTable && !/without rowid/i.test(String(sql));
    rows.set(String(name), [...records(pages, Number(root), seen, hasRowIds)]);
  }
  // Deno adds these in turn when it makes the file, and a kill may have interrupted it.
  if (rows.get("kv")?.length) {
    expect(Object.keys(NEEDED).every((name) => rows.has(name)), "its schema");
  }
  // Snake uses neither queues nor expiry.
  for (const [name, found] of rows) expect(!name.includes("queue") || !found.length, "its queue");
  const expiry = rows.get("kv_expiration_ms_idx") ?? [];
  expect(expiry.length === (rows.get("kv")?.length ?? 0), "its index");
  expect(expiry.every(([time]) => time === -1), "its index");
}

function expect(isSound: boolean, part: string): void {
  if (!isSound) throw new DamageError(`${part} is garbled`);
}

/** Walks a b-tree, checking each page, and yields the columns of every record. */
function* records(
  pages: Pages,
  number: number,
  seen: Set<number>,
  hasRowIds: boolean,
): Generator<Column[]> {
  const part = `page ${number}`, page = pages.get(number), header = number === 1 ? 100 : 0;
  const kind = page.getUint8(header), cells = page.getUint16(header + 3);
  const isBranch = kind === (hasRowIds ? TABLE_BRANCH : INDEX_BRANCH);
  expect(!seen.has(number) && (isBranch || kind === (hasRowIds ? TABLE_LEAF : INDEX_LEAF)), part);
  seen.add(number);
  const pointers = header + (isBranch ? 12 : 8), content = page.getUint16(header + 5) || 65536;
  expect(pointers + 2 * cells <= content && content <= pages.size, part);
  for (let free = page.getUint16(header + 1), floor = content; free !== 0;) {
    expect(free >= floor && free + page.getUint16(free + 2) <= pages.size, part);
    floor = free + Math.max(4, page.getUint16(free + 2));
    free = page.getUint16(free);
  }
  for (let cell = 0; cell < cells; cell++) {
    const cursor = { at: page.getUint16(pointers + 2 * cell) };
    expect(cursor.at >= content, part);
    if (isBranch) {
      yield* records(pages, page.getUint32(cursor.at), seen, hasRowIds);
      if (hasRowIds) continue;
      cursor.at += 4;
    }
    const length = varint(page, cursor);
    if (hasRowIds) varint(page, cursor);
    yield columns(page, cursor, length, part);
  }
  if (isBranch) yield* records(pages, page.getUint32(header + 8), seen, hasRowIds);
}

/** A record's small integers and short texts. Other columns, which nothing here needs, are null. */
function columns(page: DataView, cursor: { at: number }, length: number, part: string): Column[] {
  const start = cursor.at, values: Column[] = [];
  const headerEnd = start + varint(page, cursor);
  let body = headerEnd;
  while (cursor.at < headerEnd) {
    const type = varint(page, cursor);
    const size = type >= 12 ? Math.floor((type - 12) / 2) : [0, 1, 2, 3, 4, 6, 8, 8, 0, 0][type];
    // The rest of a long record lies on other pages.
    if (body + size > page.byteLength) values.push(null);
    else if (type === 1) values.push(page.getInt8(body));
    else if (type === 2) values.push(page.getInt16(body));
    else if (type >= 13 && type % 2 === 1) {
      values.push(
        new TextDecoder().decode(new Uint8Array(page.buffer, page.byteOffset + body, size)),
      );
    } else values.push(null);
    body += size;
  }
  expect(body - start === length, part);
  return values;
}

function varint(page: DataView, cursor: { at: number }): number {
  for (let value = 0;;) {
    const byte = page.getUint8(cursor.at++);
    value = value * 128 + (byte & 127);
    if (byte < 128) return value;
  }
}
