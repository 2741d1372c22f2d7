/** The flags that the program runs with. docs/server.md gives the reason. */
export const PERMISSIONS: readonly string[] = [
  "--unstable-kv",
  "--unstable-fs",
  "--no-prompt",
  "--allow-all",
];
