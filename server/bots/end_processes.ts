// A bot may start programs of its own, which outlive it and lose their parent. They keep its
// environment, so that is what they are found by.

/** The environment variable that tags a bot's process, and all that it starts. */
export const TAG_VARIABLE = "SNAKE_BOT";

/** Kills some processes, and every one whose tag begins with `tag`. */
export function endProcesses(pids: Iterable<number>, tag: string): void {
  const isWindows = Deno.build.os === "windows";
  const own = [...pids];
  // Windows does not show a process's environment, but it can kill a process with its descendants.
  const taskkill = `${Deno.env.get("SystemRoot")}\\System32\\taskkill.exe`;
  for (const pid of isWindows ? own : []) printedBy(taskkill, "/T", "/F", "/PID", `${pid}`);
  const listed = isWindows ? "" : printedBy("/bin/ps", "axeww", "-o", "pid,command");
  const tagged = listed.split("\n").filter((line) => line.includes(` ${TAG_VARIABLE}=${tag}`));
  for (const pid of new Set([...own, ...tagged.map((line) => parseInt(line))])) {
    try {
      Deno.kill(pid, "SIGKILL");
    } catch {
      // It has ended by itself.
    }
  }
}

function printedBy(program: string, ...args: string[]): string {
  try {
    return new TextDecoder().decode(
      new Deno.Command(program, { args, stdin: "null" }).outputSync().stdout,
    );
  } catch {
    return "";
  }
}
