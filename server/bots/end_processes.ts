// A bot may start programs of its own, which outlive it and lose their parent. They keep its
// environment, so that is what they are found by.

import { awakeInListing, windowsListing } from "../system/windows_processes.ts";

/** The environment variable that tags a bot's process, and all that it starts. */
export const TAG_VARIABLE = "SNAKE_BOT";

const IS_WINDOWS = Deno.build.os === "windows";

/** Kills some processes, and every one whose tag begins with `tag`. */
export function endProcesses(pids: Iterable<number>, tag: string): void {
  const own = [...pids];
  // Windows does not show a process's environment, but it can kill a process with its descendants.
  for (const pid of IS_WINDOWS ? own : []) {
    printedBy(systemProgram("taskkill.exe"), "/T", "/F", "/PID", `${pid}`);
  }
  signalAll([...own, ...processesTagged(tag)], "SIGKILL");
}

/** Kills what a process that has ended started after a time. Windows remembers their parent, and nothing else does. */
export function endOrphans(parent: number, since: Date): void {
  if (!IS_WINDOWS) return;
  const query = `Get-CimInstance Win32_Process -Filter 'ParentProcessId=${parent}' | ` +
    `Where-Object CreationDate -ge ([datetime]'${since.toISOString()}') | ForEach-Object ProcessId`;
  const listed = printedBy(
    systemProgram("WindowsPowerShell\\v1.0\\powershell.exe"),
    "-NoProfile",
    "-Command",
    query,
  );
  endProcesses(listed.match(/\d+/g)?.map(Number) ?? [], "");
}

/** The processes whose tags begin with `tag`. Windows does not say. */
export function processesTagged(tag: string): number[] {
  const listed = IS_WINDOWS ? "" : printedBy("/bin/ps", "axeww", "-o", "pid,command");
  return listed.split("\n").filter((line) => line.includes(` ${TAG_VARIABLE}=${tag}`)).map((line) =>
    parseInt(line)
  );
}

/** Those of some processes that are not asleep. Undefined if the system does not say. On Windows their descendants count too. */
export function awakeAmong(pids: readonly number[]): number[] | undefined {
  if (IS_WINDOWS) {
    const listing = windowsListing();
    return listing && awakeInListing(listing, pids);
  }
  const listed = printedBy("/bin/ps", "-o", "pid=", "-o", "state=", "-p", pids.join());
  const rows = [...listed.matchAll(/(\d+) +(\S)/g)];
  if (rows.length === 0) return undefined;
  return rows.filter(([, , state]) => !"SI".includes(state)).map(([, pid]) => Number(pid));
}

/** Sends a signal to those of some processes that are still there. */
export function signalAll(pids: readonly number[], signal: Deno.Signal): void {
  for (const pid of new Set(pids)) {
    try {
      Deno.kill(pid, signal);
    } catch {
      // It has ended by itself.
    }
  }
}

function systemProgram(name: string): string {
  return `${Deno.env.get("SystemRoot")}\\System32\\${name}`;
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
