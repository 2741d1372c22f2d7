/** The data could not be read or written. The message is written for the user. */
export class StorageError extends Error {
  override readonly name = "StorageError";
}

/** The database file does not hold what was written to it. */
export class DamageError extends StorageError {}

/** There is no room to write. */
export class DiskFullError extends StorageError {
  constructor() {
    super("the disk is full. Nothing can be saved until there is room.");
  }
}

/** A write was made from an older version of something than the one that is stored. */
export class ConflictError extends Error {
  override readonly name = "ConflictError";
}

/** The refusal of a file whose format is newer than this program reads. */
export function newerFormatError(path: string, found: number, known: number): StorageError {
  return new StorageError(
    `${path} was written by a newer Snake (format ${found}; this one reads format ${known}). ` +
      "It has been left untouched.",
  );
}

/** What was asked for is not there. */
export class MissingError extends Error {
  override readonly name = "MissingError";
}

/** The value, or a `MissingError` that names what is missing. */
export function found<T>(value: T | undefined, what: string): T {
  if (value !== undefined) return value;
  throw new MissingError(`There is no such ${what}.`);
}
