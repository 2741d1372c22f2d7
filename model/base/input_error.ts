/** Something a person supplied cannot be used. The message is written for that person. */
export class InputError extends Error {
  /** The class's name, which survives minifying. */
  override readonly name = "InputError";
  /** The line at fault, from 1, where the input has lines. */
  readonly line: number | undefined;

  /** Takes the whole message, which already mentions `line`. */
  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
