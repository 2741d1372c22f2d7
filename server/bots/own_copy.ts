// A copy of a hand-in for one process, so that what it writes there changes no other's games.
import { dirname, join } from "@std/path";
import type { Program } from "./bot_spec.ts";

/** Other people's code, which is large and is only read. */
const LIBRARIES = ["node_modules", "site-packages"];

/** A program as it runs in a new copy of its `original` folder, and what removes that. With no such folder, it is as it was. */
export function inOwnCopy(program: Program): Program & { copy?: string; remove(): void } {
  const { command, cwd, original } = program;
  if (original === undefined) return { ...program, remove() {} };
  const copy = Deno.makeTempDirSync({ dir: dirname(original) });
  copyInto(copy, original);
  const moved = (text: string): string => text.replaceAll(original, () => copy);
  return {
    command: command.map(moved),
    cwd: cwd && moved(cwd),
    copy,
    remove() {
      try {
        Deno.removeSync(copy, { recursive: true });
      } catch {
        // One that is still in use goes with the folder round it.
      }
    },
  };
}

function copyInto(folder: string, original: string): void {
  for (const { name, isDirectory, isFile } of Deno.readDirSync(original)) {
    const from = join(original, name);
    const to = join(folder, name);
    if (isFile) Deno.copyFileSync(from, to);
    else if (LIBRARIES.includes(name)) Deno.symlinkSync(from, to, { type: "junction" });
    else if (isDirectory) {
      Deno.mkdirSync(to);
      copyInto(to, from);
    }
  }
}
