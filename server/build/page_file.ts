import { sha256 } from "@noble/hashes/sha2.js";
import { join } from "@std/path";
import { OPENING_NAME } from "../api/page_file.ts";
import { buildStyles } from "./page.ts";
import { LOCK, ROOT, runDeno } from "./tools.ts";

/** Builds the whole game as one HTML file. Its policy allows its own script, styles and worker, and no request. */
export async function buildPageFile(): Promise<string> {
  const script = await scriptOf("ui/page/standalone.tsx");
  const worker = await scriptOf("ui/play/worker/worker.ts");
  const styles = await buildStyles();
  const icon = btoa(await Deno.readTextFile(join(ROOT, "ui", "icon.svg")));
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(styles)}`,
    "img-src data:",
    "worker-src blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return [
    '<!doctype html><html lang="en"><head><meta charset="utf-8">',
    `<meta name="${OPENING_NAME}" content="{}">`,
    `<meta http-equiv="content-security-policy" content="${policy.join(";")}">`,
    '<meta name="viewport" content="width=device-width,initial-scale=1,interactive-widget=resizes-content">',
    `<title>Snake</title><link rel="icon" href="data:image/svg+xml;base64,${icon}">`,
    `<style>${styles}</style>`,
    `<script type="text/plain" id="worker">"use strict";${worker}</script>`,
    `<script type="module">${script}</script>`,
    '</head><body id="snake"><noscript>Snake needs JavaScript.</noscript></body></html>',
  ].join("");
}

async function scriptOf(entry: string): Promise<string> {
  const output = await Deno.makeTempFile({ prefix: "snake-page-", suffix: ".js" });
  try {
    await runDeno(
      "bundle",
      "--quiet",
      LOCK,
      "--minify",
      "--platform=browser",
      `--output=${output}`,
      entry,
    );
    const script = await Deno.readTextFile(output);
    if (/<\/script|<!--/i.test(script)) throw new Error(`${entry} can't stand in an HTML file.`);
    return script;
  } finally {
    await Deno.remove(output);
  }
}

function hashOf(text: string): string {
  return `'sha256-${btoa(String.fromCharCode(...sha256(new TextEncoder().encode(text))))}'`;
}
