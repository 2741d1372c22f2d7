import { join } from "@std/path";
import type { Assets } from "../assets.ts";
import { ROOT, runDeno } from "./tools.ts";

/** Bundles the page: the first screen, the screens that load on demand, and the autopilot's worker. */
export async function buildAssets(): Promise<Assets> {
  const out = await Deno.makeTempDir({ prefix: "snake-page-" });
  try {
    const options = ["--quiet", "--minify", "--platform=browser", `--outdir=${out}`];
    await runDeno("bundle", ...options, "--code-splitting", "ui/client.tsx");
    await runDeno("bundle", ...options, "ui/play/pilot_worker.ts");
    const files: Record<string, string> = {
      "icon.svg": await Deno.readTextFile(join(ROOT, "ui", "icon.svg")),
    };
    for await (const { name } of Deno.readDir(out)) {
      files[name] = await Deno.readTextFile(join(out, name));
    }
    for await (const { name } of Deno.readDir(join(ROOT, "ui", "styles"))) {
      files[name] = squeeze(await Deno.readTextFile(join(ROOT, "ui", "styles", name)));
    }
    const preload = new Set(["client.js"]);
    for (const script of preload) {
      for (const [, name] of files[script].matchAll(/(?:from|import)\s*"\.\/([^"]+)"/g)) {
        preload.add(name);
      }
    }
    return { files, preload: [...preload].slice(1) };
  } finally {
    await Deno.remove(out, { recursive: true });
  }
}

/** CSS without its comments and indentation. */
function squeeze(css: string): string {
  return css.replace(/\/\*.*?\*\//gs, "").replace(/\s+/g, " ").replace(/ ?([{};]) ?/g, "$1");
}
