// The build tasks of deno.json.
import { parseArgs } from "@std/cli";
import { join, resolve } from "@std/path";
import { messageOf } from "../../model/input_error.ts";
import { exists, quotedForShell } from "../files.ts";
import { buildAssets } from "./page.ts";
import { PERMISSIONS, systemOf } from "./permissions.ts";
import { ROOT, runDeno, runTool } from "./tools.ts";

const DIST = join(ROOT, "dist"), BUNDLE = join(DIST, "snake.js"), EXECUTABLE = join(DIST, "snake");

/** The last Deno that can serve as its own runtime, and so compile with nothing to download. */
const OFFLINE_DENO = "1.41.0";

const COMMON = ["--quiet", "--no-config", "--no-check"];

async function bundle(): Promise<string> {
  const entry = join(DIST, "entry.ts");
  await Deno.mkdir(DIST, { recursive: true });
  await Deno.writeTextFile(
    entry,
    `import { run } from "../server/cli/run.ts";\n` +
      `if ("WorkerGlobalScope" in globalThis) await import("../server/bots/worker.ts");\n` +
      `else Deno.exit(await run(Deno.args, async () => (${
        JSON.stringify(await buildAssets())
      })));\n`,
  );
  await runDeno("bundle", "--quiet", "--minify", "--config=deno.json", `--output=${BUNDLE}`, entry);
  await Deno.remove(entry);
  return BUNDLE;
}

async function compile(args: string[]): Promise<string> {
  const target = String(parseArgs(args, { string: ["target"] }).target ?? Deno.build.target);
  const os = systemOf(target);
  await bundle();
  try {
    await runDeno("compile", ...COMMON, ...PERMISSIONS, ...args, "-o", EXECUTABLE, BUNDLE);
  } catch (error) {
    if (!/denort|download|sending request/i.test(messageOf(error))) throw error;
    throw new Error(
      `${messageOf(error)}\n\nDeno's runtime could not be downloaded. ` +
        'To build for this computer without it, run "deno task compile:offline".',
    );
  }
  return os === "windows" ? `${EXECUTABLE}.exe` : EXECUTABLE;
}

async function compileOffline(): Promise<string> {
  const deno = Deno.env.get("SNAKE_OFFLINE_DENO") ?? await installOfflineDeno();
  const flags = [...COMMON, ...PERMISSIONS, "-o", EXECUTABLE];
  await runTool(deno, ["compile", ...flags, await bundle()], { DENORT_BIN: deno });
  return EXECUTABLE;
}

async function installOfflineDeno(): Promise<string> {
  const prefix = join(DIST, `deno-${OFFLINE_DENO}`), deno = join(prefix, "bin", "deno");
  if (await exists(deno)) return deno;
  try {
    await runTool("micromamba", [
      "create",
      "-y",
      "-p",
      prefix,
      "-c",
      "conda-forge",
      `deno=${OFFLINE_DENO}`,
    ]);
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new Error(
      `This task needs Deno ${OFFLINE_DENO}. Install micromamba, which will fetch it, ` +
        "or set SNAKE_OFFLINE_DENO to its path.",
    );
  }
  return deno;
}

/** Copies the bundle and this Deno out first: the checkout and npx's cache may both be deleted. */
async function install(args: string[]): Promise<string> {
  const home = Deno.env.get("HOME") ?? Deno.env.get("USERPROFILE") ?? ".";
  const chosen = parseArgs(args, { string: ["root"] }).root ?? Deno.env.get("DENO_INSTALL_ROOT");
  const isWindows = Deno.build.os === "windows";
  const root = resolve(String(chosen ?? join(home, ".deno")));
  const bin = join(root, "bin"), lib = join(root, "lib", "snake");
  const deno = join(lib, isWindows ? "deno.exe" : "deno"), script = join(lib, "snake.js");
  for (const folder of [bin, lib]) await Deno.mkdir(folder, { recursive: true });
  await Deno.copyFile(await bundle(), script);
  // A running game may be using the old copy, which can be replaced but not written to.
  await Deno.copyFile(Deno.execPath(), `${deno}.new`);
  await Deno.rename(`${deno}.new`, deno);

  const flags = [...COMMON, ...PERMISSIONS];
  const line = [quotedForShell(deno), "run", ...flags, quotedForShell(script)].join(" ");
  const launcher = join(bin, isWindows ? "snake.cmd" : "snake");
  const text = isWindows ? `@${line} %*\r\n` : `#!/bin/sh\nexec ${line} "$@"\n`;
  await Deno.writeTextFile(launcher, text, { mode: 0o755 });
  const onPath = Deno.env.get("PATH")?.split(isWindows ? ";" : ":").includes(bin);
  return onPath ? launcher : `${launcher}\nAdd ${bin} to your PATH to run it as "snake".`;
}

const TASKS: Readonly<Record<string, (args: string[]) => Promise<string>>> = {
  bundle,
  compile,
  "compile:offline": compileOffline,
  install,
};

try {
  console.log(`Wrote ${await TASKS[Deno.args[0]](Deno.args.slice(1))}`);
} catch (error) {
  console.error(messageOf(error));
  Deno.exit(1);
}
