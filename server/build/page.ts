import { join } from "@std/path";
import type { Assets } from "../web/assets.ts";
import { LOCK, ROOT, runDeno } from "./tools.ts";

/** The folders of ui/ that hold style sheets. A later one overrides an earlier. */
const STYLED = ["styles", "components", "screens", "page"];

/** Bundles the page's scripts, its styles and its workers. */
export async function buildAssets(): Promise<Assets> {
  const out = await Deno.makeTempDir({ prefix: "snake-page-" });

  try {
    const options = [
      "--quiet",
      LOCK,
      "--minify",
      "--code-splitting",
      "--platform=browser",
      `--outdir=${out}`,
    ];
    await runDeno("bundle", ...options, "ui/page/client.tsx");
    await runDeno("bundle", ...options, "ui/play/worker/worker.ts");

    const files: Record<string, string> = {
      "page.css": await buildStyles(),
      "icon.svg": await read("icon.svg"),
    };
    for await (const { name } of Deno.readDir(out)) {
      files[name] = await Deno.readTextFile(join(out, name));
    }
    return files;
  } finally {
    await Deno.remove(out, { recursive: true });
  }
}

/** All of the page's styles, as one sheet. */
export async function buildStyles(): Promise<string> {
  const sheets = await Promise.all(STYLED.flatMap(sheetsIn).map(read));
  return minifyCss(sheets.join(""));
}

function read(path: string): Promise<string> {
  return Deno.readTextFile(join(ROOT, "ui", path));
}

function sheetsIn(folder: string): string[] {
  return [...Deno.readDirSync(join(ROOT, "ui", folder))].flatMap(({ name, isDirectory }) =>
    isDirectory ? sheetsIn(join(folder, name)) : [join(folder, name)]
  ).filter((path) => path.endsWith(".css")).sort();
}

/** CSS without its comments and indentation. */
function minifyCss(css: string): string {
  return css.replace(/\/\*.*?\*\//gs, "").replace(/\s+/g, " ").replace(/ ?([{};]) ?/g, "$1");
}
