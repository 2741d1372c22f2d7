import { join } from "@std/path";

function isProgram(path: string): boolean {
  try {
    const { isFile, mode } = Deno.statSync(path);
    return isFile && (Deno.build.os === "windows" || (mode! & 0o111) > 0);
  } catch {
    return false;
  }
}

/** Whether a name or a path is a program that could be started. */
export function canStart(program: string): boolean {
  return pathOfProgram(program) !== undefined;
}

/** The file that a name or a path would start. */
export function pathOfProgram(program: string): string | undefined {
  const isWindows = Deno.build.os === "windows";
  const endings = isWindows ? [".exe", ".com", ".bat", ".cmd"] : [""];
  const names = endings.map((ending) =>
    program.toLowerCase().endsWith(ending) ? program : program + ending
  );
  if (/[\\/]/.test(program)) return names.find(isProgram);
  const folders = (Deno.env.get("PATH") ?? "").split(isWindows ? ";" : ":");
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(isProgram);
}

/** Runs a program to its end, and gives all that it printed if it failed. Undefined means that it worked. */
export async function failureOf(program: string, ...args: string[]): Promise<string | undefined> {
  try {
    const { success, stdout, stderr } = await new Deno.Command(program, { args, stdin: "null" })
      .output();
    return success
      ? undefined
      : [stderr, stdout].map((bytes) => new TextDecoder().decode(bytes)).join("");
  } catch {
    return `there is no ${program} on this computer`;
  }
}
