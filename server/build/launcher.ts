import { join } from "@std/path";
import { quotedForShell } from "../system/files.ts";
import { FLAGS } from "./executable.ts";

/** The name and text of the command that runs an installed copy. */
export function launcherFor(os: string, lib: string): [name: string, text: string] {
  const line = (deno: string, script: string): string => [deno, "run", ...FLAGS, script].join(" ");
  // cmd.exe reads a batch file in the OEM code page, so it must hold no path but its own folder's.
  const beside = (file: string): string => `"%~dp0..\\lib\\snake\\${file}"`;
  if (os === "windows") {
    return ["snake.cmd", `@${line(beside("deno.exe"), beside("snake.js"))} %*\r\n`];
  }
  return [
    "snake",
    `#!/bin/sh\nexec ${
      line(quotedForShell(join(lib, "deno")), quotedForShell(join(lib, "snake.js")))
    } "$@"\n`,
  ];
}
