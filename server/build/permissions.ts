import { openerFor } from "../open_browser.ts";

/** The flags that the program runs with on a system. docs/server.md gives the reason for each. */
export function permissionsFor(os: string): string[] {
  return [
    "--unstable-kv",
    "--no-prompt",
    "--allow-net=127.0.0.1",
    `--allow-run=${openerFor(os)[0]}`,
    "--allow-read",
    "--allow-write",
    "--allow-env",
  ];
}

/** The system that a target triple such as `aarch64-apple-darwin` is for. */
export function systemOf(target: string): string {
  return ["windows", "darwin"].find((os) => target.includes(os)) ?? "linux";
}
