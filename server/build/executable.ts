import { join } from "@std/path";
import { messageOf } from "../../model/base/input_error.ts";
import { exists } from "../system/files.ts";
import { packAssets } from "../web/assets.ts";
import { windowsIcon } from "./icons.ts";
import { buildAssets } from "./page.ts";
import { buildPageFile } from "./page_file.ts";
import { PERMISSIONS } from "./permissions.ts";
import { LOCK, ROOT, runDeno, runTool } from "./tools.ts";

/** Where everything that is built goes. */
export const DIST: string = join(ROOT, "dist");

/** The flags that the bundle is run or compiled with. */
export const FLAGS: readonly string[] = ["--quiet", "--no-config", "--no-check", ...PERMISSIONS];

/** The last Deno that can serve as its own runtime, and so compile with nothing to download. */
const OFFLINE_DENO = "1.41.0";

/** The system that a target triple such as `aarch64-apple-darwin` is for. */
export function systemOf(target: string): "windows" | "darwin" | "linux" {
  return (["windows", "darwin"] as const).find((os) => target.includes(os)) ?? "linux";
}

/** A program's file name on a target. */
export function programName(name: string, target: string = Deno.build.target): string {
  return systemOf(target) === "windows" ? `${name}.exe` : name;
}

/** Builds the whole program as one script, and returns its path. */
export async function bundle(): Promise<string> {
  const output = join(DIST, "snake.js");
  await bundleWith(`--output=${output}`);
  return output;
}

/** Builds it as a script for each part, so that a command parses only its own. Returns the first one's path. */
async function bundleInParts(): Promise<string> {
  const folder = join(DIST, "parts");
  await Deno.remove(folder, { recursive: true }).catch(() => {});
  await bundleWith("--code-splitting", `--outdir=${folder}`);
  return join(folder, "entry.js");
}

async function bundleWith(...options: string[]): Promise<void> {
  const entry = join(DIST, "entry.ts");
  const page = join(DIST, "page.ts");
  const file = join(DIST, "page_file.ts");
  const assets = JSON.stringify(await packAssets(await buildAssets()));
  await Deno.mkdir(DIST, { recursive: true });
  await Deno.writeTextFile(
    file,
    `export default "${await packAssets({ html: await buildPageFile() })}";`,
  );
  await Deno.writeTextFile(
    page,
    `
    import { unpackAssets } from "../server/web/assets.ts";
    import { renderPage } from "../ui/page/page.tsx";
    const file = async () => (await unpackAssets((await import("./page_file.ts")).default)).html;
    export const load = async () => ({ assets: await unpackAssets(${assets}), render: renderPage, file });`,
  );
  await Deno.writeTextFile(
    entry,
    `
    import { run } from "../server/cli/run.ts";
    if ("WorkerGlobalScope" in globalThis) await import("../server/bots/worker.ts");
    else Deno.exit(await run(Deno.args, async () => (await import("./page.ts")).load()));`,
  );
  await runDeno("bundle", "--quiet", LOCK, "--minify", "--config=deno.json", ...options, entry);
  for (const made of [entry, page, file]) await Deno.remove(made);
}

/** Builds the executable for a target, and returns its path. `args` go to `deno compile`. */
export async function compile(target: string, args: readonly string[]): Promise<string> {
  const script = await bundleInParts();
  const output = join(DIST, programName("snake", target));
  const icon = join(DIST, "snake.ico");
  const hasIcon = systemOf(target) === "windows";
  if (hasIcon) await Deno.writeFile(icon, await windowsIcon());
  try {
    await runDeno(
      "compile",
      ...FLAGS,
      ...hasIcon ? ["--icon", icon] : [],
      ...args,
      "-o",
      output,
      script,
    );
  } catch (error) {
    if (!/denort|download|sending request/i.test(messageOf(error))) throw error;
    throw new Error(
      `${messageOf(error)}\n\nDeno's runtime could not be downloaded. ` +
        'To build for this computer without it, run "deno task compile:offline".',
    );
  }
  return output;
}

/** Builds the executable for this computer with an older Deno, and returns its path. */
export async function compileOffline(): Promise<string> {
  const deno = Deno.env.get("SNAKE_OFFLINE_DENO") ?? await installOfflineDeno();
  const output = join(DIST, programName("snake"));
  await runTool(deno, ["compile", ...FLAGS, "-o", output, await bundleInParts()], {
    DENORT_BIN: deno,
  });
  return output;
}

async function installOfflineDeno(): Promise<string> {
  const prefix = join(DIST, `deno-${OFFLINE_DENO}`);
  // On Windows, conda's packages put their programs in either folder.
  const find = async (): Promise<string | undefined> => {
    for (const folder of ["bin", join("Library", "bin")]) {
      const deno = join(prefix, folder, programName("deno"));
      if (await exists(deno)) return deno;
    }
  };
  if (!await find()) {
    await runTool("micromamba", [
      "create",
      "-y",
      "-p",
      prefix,
      "-c",
      "conda-forge",
      `deno=${OFFLINE_DENO}`,
    ])
      .catch((error) => {
        if (!(error instanceof Deno.errors.NotFound)) throw error;
      });
  }
  const deno = await find();
  if (deno) return deno;
  throw new Error(
    `This task needs Deno ${OFFLINE_DENO}. Install micromamba, which will fetch it, ` +
      "or set SNAKE_OFFLINE_DENO to its path.",
  );
}
