// Builds what the tests run once for each state of the source, however many files ask at once.
import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join } from "@std/path";
import { ROOT } from "../../server/build/tools.ts";

const BUILDS = join(ROOT, "dist", "test-builds");

function hashOfSource() {
  const hash = createHash("sha256").update(Deno.version.deno);
  const files = ["model", "levels", "server", "ui"]
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  for (const path of [join(ROOT, "deno.json"), join(ROOT, "deno.lock"), ...files.sort()]) {
    hash.update(path).update(Deno.readFileSync(path));
  }
  return hash.digest("hex").slice(0, 16);
}

/** The path of a copy of the file that a task writes into dist. */
export function built(task, file) {
  const current = hashOfSource();
  const copy = join(BUILDS, current, file);
  if (existsSync(copy)) return copy;
  Deno.mkdirSync(join(BUILDS, current), { recursive: true });
  using lock = Deno.openSync(`${BUILDS}.lock`, { create: true, write: true });
  lock.lockSync(true);
  if (existsSync(copy)) return copy;
  for (const old of readdirSync(BUILDS).filter((name) => name !== current)) {
    Deno.removeSync(join(BUILDS, old), { recursive: true });
  }
  const { success, stderr } = new Deno.Command(Deno.execPath(), { args: ["task", task], cwd: ROOT })
    .outputSync();
  if (!success) throw new Error(new TextDecoder().decode(stderr));
  Deno.copyFileSync(join(ROOT, "dist", file), `${copy}.part`);
  Deno.renameSync(`${copy}.part`, copy);
  return copy;
}
