// Deno KV tidies its queue and its expiry index as soon as a file is open, and if they are damaged it
// panics, past any `try`. So another process opens the file first, and it is the one to panic.
import { basename } from "@std/path";
import { kvError } from "./kv_errors.ts";

/** The argument that makes the executable run {@linkcode touchDatabase} on the next one. */
export const PROBE_COMMAND = "--probe-database";

/**
 * Opens a database, and waits for the thread that tidies it by asking that thread for a commit that
 * changes nothing. Its source is also run by itself, so it must refer to nothing outside it.
 */
export function touchDatabase(path: string): Promise<unknown> {
  const never = { key: ["probe"], versionstamp: "1".padStart(20, "0") };
  return Deno.openKv(path).then((kv) => kv.atomic().check(never).commit()).catch(() => {});
}

/** Throws if opening the database at `path` would make Deno panic. */
export async function probeDatabase(path: string): Promise<void> {
  const source = `(${touchDatabase})(Deno.args[0]).then(() => Deno.exit())`;
  const isDeno = /^deno/i.test(basename(Deno.execPath()));
  const args = isDeno
    ? ["eval", "--no-config", "--unstable-kv", source, path]
    : [PROBE_COMMAND, path];
  let printed: string;
  try {
    const { stderr } = await new Deno.Command(Deno.execPath(), { args, stdin: "null" }).output();
    printed = new TextDecoder().decode(stderr);
  } catch {
    // Where no process can be started, a healthy file must still open.
    return;
  }
  const panic = /panicked at .*\n(.*)/.exec(printed);
  if (panic) throw kvError(panic[1]);
}
