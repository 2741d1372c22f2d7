// The files of a data folder: their names, and what is done to them from outside the database.
import { basename, dirname, join, resolve } from "@std/path";
import { messageOf } from "../../model/base/input_error.ts";
import { printable } from "../../model/base/text.ts";
import { exists, fileStamp, namesIn } from "../system/files.ts";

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
  const path = join(dir, DATABASE_FILE);
  const aside = join(dir, `damaged-${fileStamp()}.db`);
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

/** Whether a path leads, by any name or link, to where Snake keeps its data or would keep it. */
export async function isDataFile(dir: string, path: string): Promise<boolean> {
  const isOwnName = (name: string): boolean =>
    /^(snake\.(db|lock)|damaged-|server\.json$)/i.test(name);
  const backups = join(dir, BACKUPS);
  if (isOwnName(basename(path)) && await isSameFile(dirname(path), dir)) return true;
  if (/\.jsonl$/i.test(path) && await isSameFile(dirname(path), backups)) return true;
  const own = [
    ...(await namesIn(dir)).filter(isOwnName).map((name) => join(dir, name)),
    ...(await namesIn(backups)).map((name) => join(backups, name)),
  ];
  for (const file of own) if (await isSameFile(file, path)) return true;
  return false;
}

async function isSameFile(a: string, b: string): Promise<boolean> {
  try {
    const [one, other] = await Promise.all([Deno.stat(a), Deno.stat(b)]);
    if (one.ino) return one.ino === other.ino && one.dev === other.dev;
    return await Deno.realPath(a) === await Deno.realPath(b);
  } catch {
    return resolve(a) === resolve(b);
  }
}
