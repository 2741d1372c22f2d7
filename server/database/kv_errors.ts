import { messageOf } from "../../model/base/input_error.ts";
import { DamageError, DiskFullError, StorageError } from "../stores/errors.ts";
import { isDiskFull } from "../system/files.ts";

const PATIENCE_MS = 20_000;

const BUSY = /locked|busy/i;

/** What SQLite and Deno say of a file that is not as they wrote it. Nothing else counts as damage. */
const DAMAGE = new RegExp(
  [
    "malformed|not a database|unsupported file format|corrupt",
    "no such (table|column)|has no column|already exists|duplicate column",
    "invalid column|ON CONFLICT clause|constraint failed|returned no rows",
    "could not deserialize|value encoding|invalid tag|unexpected end|invalid utf-?8",
  ].join("|"),
  "i",
);

/** The meaning of something that Deno KV has said. */
export function kvError(message: string): StorageError {
  if (isDiskFull(message)) return new DiskFullError();
  return DAMAGE.test(message)
    ? new DamageError(message)
    : new StorageError(`the database can't be used: ${message}`);
}

/** Runs an action on Deno KV, again while another process has the file locked. */
export async function withRetries<T>(action: () => Promise<T>): Promise<T> {
  for (const deadline = Date.now() + PATIENCE_MS;;) {
    try {
      return await action();
    } catch (error) {
      if (error instanceof StorageError) throw error;
      if (!BUSY.test(messageOf(error)) || Date.now() > deadline) throw kvError(messageOf(error));
      await new Promise((resolve) => setTimeout(resolve, 2 + Math.random() * 20));
    }
  }
}
