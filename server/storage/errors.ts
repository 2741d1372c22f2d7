/** The data could not be read or written. The message is written for the user. */
export class StorageError extends Error {
  override readonly name = "StorageError";
}

/** The database file does not hold what was written to it. */
export class DamageError extends StorageError {}
