/** Where a command's results and messages go. */
export interface Terminal {
  /** Whether results may be coloured. */
  readonly colour: boolean;
  /** Writes a line of results. */
  print(text?: string): void;
  /** Writes a message for the user. */
  warn(text: string): void;
  /** Shows a line that the next one replaces, where there is a screen to show it on. */
  status(text: string): void;
}

/** The ANSI code of each style. */
const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 } as const;

/** The text in a style, if the terminal takes colour. */
export function styled(terminal: Terminal, style: keyof typeof STYLES, text: string): string {
  return terminal.colour ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
}

/** Standard output and standard error. Writing to a closed pipe throws `BrokenPipe`. */
export function systemTerminal(): Terminal {
  const writeError = (text: string): void => {
    try {
      writeAll(Deno.stderr, text);
    } catch {
      // There is nowhere left to say so.
    }
  };
  return {
    colour: Deno.stdout.isTerminal() && !Deno.noColor,
    print: (text = "") => writeAll(Deno.stdout, `${text}\n`),
    warn: (text) => writeError(`snake: ${text}\n`),
    status: (text) => Deno.stderr.isTerminal() && writeError(`\r\x1b[K${text}`),
  };
}

function writeAll(stream: Pick<typeof Deno.stdout, "writeSync">, text: string): void {
  for (let bytes = new TextEncoder().encode(text); bytes.length > 0;) {
    try {
      bytes = bytes.subarray(stream.writeSync(bytes));
    } catch (error) {
      // A parent process may have made the pipe non-blocking.
      if (!(error instanceof Deno.errors.WouldBlock)) throw error;
    }
  }
}
