import { join } from "@std/path";
import { bundle, programName } from "./executable.ts";
import { launcherFor } from "./launcher.ts";

/** Copies the bundle and this Deno under `root`, as the checkout and npx's cache may both be deleted. */
export async function install(root: string): Promise<string> {
  const bin = join(root, "bin");
  const lib = join(root, "lib", "snake");
  for (const folder of [bin, lib]) await Deno.mkdir(folder, { recursive: true });
  await Deno.copyFile(await bundle(), join(lib, "snake.js"));
  await replaceProgram(lib, programName("deno"), Deno.execPath());
  const [name, text] = launcherFor(Deno.build.os, lib);
  const launcher = join(bin, name);
  await Deno.writeTextFile(launcher, text, { mode: 0o755 });
  const onPath = Deno.env.get("PATH")?.split(Deno.build.os === "windows" ? ";" : ":").includes(bin);
  return onPath ? launcher : `${launcher}\nAdd ${bin} to your PATH to run it as "snake".`;
}

/** A running game may be using the old copy, which Windows lets be renamed but not replaced. */
async function replaceProgram(folder: string, name: string, source: string): Promise<void> {
  const path = join(folder, name);
  try {
    await Deno.copyFile(source, `${path}.new`);
    await Deno.rename(path, `${path}.${Date.now()}.old`).catch((error) => {
      if (!(error instanceof Deno.errors.NotFound)) throw error;
    });
    await Deno.rename(`${path}.new`, path);
  } finally {
    // A copy that is still running stays until the next time.
    for await (const entry of Deno.readDir(folder)) {
      if (entry.name.startsWith(`${name}.`)) {
        await Deno.remove(join(folder, entry.name)).catch(() => {});
      }
    }
  }
}
