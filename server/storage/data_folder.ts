// The files of a data folder: their names, and what is done to them from outside the database.
import { join } from "@std/path";
import { messageOf } from "../../model/input_error.ts";
import { printable } from "../../model/text.ts";
import { exists, fileStamp } from "../system/files.ts";

/** The name of the database in the data folder. */
export const DATABASE_FILE = "snake.db";

/** The name of the folder of backups in it. */
export const BACKUPS = "backups";

/** SQLite keeps a log and an index beside a database. The database is last, so it is moved last. */
const SUFFIXES = ["-wal", "-shm", ""];

/** Whether there is a database in a folder that can be read but not changed. */
export async function isReadOnly(dir: string): Promise<boolean> {
  const path = join(dir, DATABASE_FILE);
  if (!await exists(path)) return false;
  try {
    (await Deno.open(path, { write: true })).close();
    await Deno.remove(await Deno.makeTempFile({ dir }));
    return false;
  } catch (error) {
    return error instanceof Deno.errors.PermissionDenied || /read-only/i.test(messageOf(error));
  }
}

/** Copies the database and the automatic backups to a new temporary folder, and returns that. */
export async function copyToTemporary(dir: string): Promise<string> {
  const copy = await Deno.makeTempDir({ prefix: "snake-read-only-" });
  const backups = (await namesIn(join(dir, BACKUPS))).filter((name) =>
    /^[a-z]+\.jsonl?$/.test(name)
  );
  await Deno.mkdir(join(copy, BACKUPS));
  for (
    const name of [
      DATABASE_FILE,
      `${DATABASE_FILE}-wal`,
      ...backups.map((one) => join(BACKUPS, one)),
    ]
  ) {
    // Copying the file itself would copy its permissions too.
    if (await exists(join(dir, name))) {
      await Deno.writeFile(join(copy, name), await Deno.readFile(join(dir, name)));
    }
  }
  return copy;
}

/** Whether a folder can take what opening the database writes. */
export async function hasRoom(dir: string): Promise<boolean> {
  const path = join(dir, "room.json.probe.tmp");
  const fits = await Deno.writeFile(path, new Uint8Array(1 << 17)).then(() => true, () => false);
  await Deno.remove(path).catch(() => {});
  return fits;
}

/** Renames a damaged database, and returns its new path as text to show. */
export async function setAside(dir: string): Promise<string> {
  const path = join(dir, DATABASE_FILE), aside = join(dir, `damaged-${fileStamp()}.db`);
  for (const suffix of SUFFIXES) {
    if (await exists(path + suffix)) await Deno.rename(path + suffix, aside + suffix);
  }
  return printable(aside);
}

/** Deletes what interrupted writes have left. The caller holds the folder's lock. */
export async function removeTemporaryFiles(dir: string): Promise<void> {
  for (const folder of [dir, join(dir, BACKUPS)]) {
    for (const name of await namesIn(folder)) {
      if (/\.jsonl?\.\w+\.tmp$/.test(name)) await Deno.remove(join(folder, name)).catch(() => {});
    }
  }
}

/** Whether a path leads, by any name or link, to a file that Snake keeps its data in. */
export async function isDataFile(dir: string, path: string): Promise<boolean> {
  const target = await Deno.stat(path).catch(() => undefined);
  if (!target) return false;
  const own = [
    ...(await namesIn(dir)).filter((name) => /^(snake\.(db|lock)|damaged-)/.test(name)),
    ...(await namesIn(join(dir, BACKUPS))).map((name) => join(BACKUPS, name)),
  ];
  for (const file of own.map((name) => join(dir, name))) {
    const { ino, dev } = await Deno.stat(file).catch(() => ({ ino: null, dev: 0 }));
    const isSame = ino
      ? ino === target.ino && dev === target.dev
      : await Deno.realPath(path) === await Deno.realPath(file).catch(() => "");
    if (isSame) return true;
  }
  return false;
}

async function namesIn(folder: string): Promise<string[]> {
  const names: string[] = [];
  try {
    for await (const { name } of Deno.readDir(folder)) names.push(name);
  } catch {
    // A folder that is missing holds nothing.
  }
  return names;
}
