import { dirname } from "@std/path";

/** The root of the checkout. */
export const ROOT: string = dirname(dirname(import.meta.dirname!));

/** deno.json names no lock file, because `deno task` would download all that is in it. */
export const LOCK = "--lock=deno.lock";

/** Runs a program in the checkout, or in `cwd`. If it fails, throws what it printed. */
export async function runTool(
  program: string,
  args: readonly string[],
  env: Record<string, string> = {},
  cwd: string = ROOT,
): Promise<void> {
  const options = { args: [...args], cwd, env: { NO_COLOR: "1", ...env } };
  const { success, stdout, stderr } = await new Deno.Command(program, options).output();
  const printed = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes)).join("").trim();
  if (!success) throw new Error(`${program} ${args[0]} failed:\n${printed}`);
}

/** Runs the Deno that is running this. */
export function runDeno(...args: string[]): Promise<void> {
  return runTool(Deno.execPath(), args);
}
