// A bot may start programs of its own, which outlive it and lose their parent. They keep its
// environment, so that is what they are found by.

/** The environment variable that marks a bot's process, and all that it starts. */
export const MARK_VARIABLE = "SNAKE_BOT";

/** Kills some processes, and every one whose mark begins with `mark`. */
export function endProcesses(pids: Iterable<number>, mark: string): void {
  if (Deno.build.os === "windows") {
    for (const pid of pids) printedBy("taskkill", "/T", "/F", "/PID", `${pid}`);
    return;
  }
  const marked = printedBy("/bin/ps", "axeww", "-o", "pid,command").split("\n")
    .filter((line) => line.includes(` ${MARK_VARIABLE}=${mark}`)).map((line) => parseInt(line));
  for (const pid of new Set([...pids, ...marked])) {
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
