import { join } from "@std/path";
import { printable } from "../../../model/base/text.ts";
import type { Score } from "../../../model/scores/high_scores.ts";
import { checksum } from "../../database/checksum.ts";
import type { Database, DatabaseKey } from "../../database/database.ts";
import { withRetries } from "../../database/kv_errors.ts";
import { exists } from "../../system/files.ts";
import { withFacts } from "../old_titles.ts";
import { noData, type OldData } from "./old_data.ts";

/** The first parts of format 1's keys. Texts come last, as they are deleted in this order. */
const PREFIXES = ["tables", "levels", "documents", "blobs"];

/** How V8 starts a serialized `{sum, …}` in version 16, which Deno 1.41 refuses for its number alone. */
const VERSION_16 = [0xff, 16, 0x6f, 0x22, 3, 0x73, 0x75, 0x6d];

interface BlobRef {
  readonly id: string;
  readonly chunks: number;
}

/** Whether a database holds any of format 1's keys. */
export function hasOldKeys(db: Database): Promise<boolean> {
  return db.raw(async (kv) => {
    for (const prefix of PREFIXES) {
      const isThere = await kv.list({ prefix: [prefix] }, { limit: 1 }).next().then(
        ({ done }) => !done,
        (error) => error instanceof RangeError || Promise.reject(error),
      );
      if (isThere) return true;
    }
    return false;
  });
}

/** The format 1 data in the database at `path`, whichever Deno wrote it, and the keys that hold it. */
export async function readOldDatabase(
  db: Database,
  path: string,
): Promise<OldData & { keys: DatabaseKey[] }> {
  const { keys, texts } = await readValues(db, path);
  const data = noData();
  const blob = ({ id, chunks }: BlobRef): string | undefined => {
    const pieces = Array.from({ length: chunks }, (_, index) => texts.get(`blobs/${id}/${index}`));
    return pieces.includes(undefined) ? undefined : pieces.join("");
  };
  for (const key of keys) {
    const [kind, name] = key.map(String);
    const json = texts.get(key.join("/"));
    if (kind === "blobs") continue;
    if (json === undefined) data.faults.push(printable(key.join("/")));
    else if (kind === "tables") {
      const { rows, ...table }: {
        id: string;
        title: string;
        rows: (Score & { replay: BlobRef })[];
      } = JSON.parse(json);
      for (const row of rows) {
        const replay = blob(row.replay);
        if (replay === undefined) data.faults.push(`"${row.name}" (${row.score} points)`);
        else data.scores.push({ ...row, table: withFacts(table), replay });
      }
    } else {
      const text = blob(JSON.parse(json).text);
      if (text === undefined) data.faults.push(`"${printable(name)}"`);
      else data[kind === "levels" ? "levels" : "documents"].set(name, text);
    }
  }
  return { ...data, keys };
}

/** Every old key, and the text of each whose checksum holds. */
async function readValues(
  db: Database,
  path: string,
): Promise<{ keys: DatabaseKey[]; texts: Map<string, string> }> {
  const folder = await Deno.makeTempDir({ prefix: "snake-format-1-" });
  try {
    const copy = await readableCopy(db, path, folder);
    return await withRetries(async () => {
      const kv = await Deno.openKv(copy);
      const keys: DatabaseKey[] = [];
      const texts = new Map<string, string>();
      try {
        for (const prefix of PREFIXES) {
          const entries = kv.list<{ sum?: number; text?: string } | null>({ prefix: [prefix] }, {
            batchSize: 500,
          });
          for await (const { key, value } of entries) {
            const name = key.join("/");
            const text = String(value?.text);
            keys.push(key as DatabaseKey);
            if (value?.sum === checksum(`${name}=${text}`)) texts.set(name, text);
          }
        }
      } finally {
        kv.close();
      }
      return { keys, texts };
    });
  } finally {
    await Deno.remove(folder, { recursive: true }).catch(() => {});
  }
}

/** A copy of a database with its log merged in, and its values marked as V8's version 15. */
async function readableCopy(db: Database, path: string, folder: string): Promise<string> {
  const merged = join(folder, "merged.db");
  const readable = join(folder, "readable.db");
  await db.copy(path, merged);
  (await withRetries(() => Deno.openKv(merged))).close();
  // Deno merges the log in the background.
  for (let tries = 0; await exists(`${merged}-wal`); tries++) {
    if (tries === 3000) throw new Error("a copy of the database did not close");
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  const bytes = await Deno.readFile(merged);
  for (let at = bytes.indexOf(0xff); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    if (VERSION_16.every((byte, offset) => bytes[at + offset] === byte)) bytes[at + 1] = 15;
  }
  await Deno.writeFile(readable, bytes);
  return readable;
}
