import { join, resolve } from "@std/path";

/** The folder for scores, levels and settings, or undefined if the system names none. */
export function dataDir(
  env: (name: string) => string | undefined = (name) => Deno.env.get(name),
  os: string = Deno.build.os,
): string | undefined {
  const under = (name: string, ...parts: string[]): string | undefined => {
    const base = env(name);
    return base ? resolve(join(base, ...parts)) : undefined;
  };
  const chosen = under("SNAKE_DATA_DIR");
  if (chosen) return chosen;
  if (os === "windows") return under("LOCALAPPDATA", "Snake") ?? under("APPDATA", "Snake");
  if (os === "darwin") return under("HOME", "Library", "Application Support", "Snake");
  return under("XDG_DATA_HOME", "snake") ?? under("HOME", ".local", "share", "snake");
}
