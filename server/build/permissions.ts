/** The flags that the program runs with. docs/server.md gives the reason for each. */
export const PERMISSIONS: readonly string[] = [
  "--unstable-kv",
  "--unstable-fs",
  "--no-prompt",
  "--allow-all",
];

/** The system that a target triple such as `aarch64-apple-darwin` is for. */
export function systemOf(target: string): string {
  return ["windows", "darwin"].find((os) => target.includes(os)) ?? "linux";
}
