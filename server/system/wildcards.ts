import { join } from "@std/path";

/** The paths that match a pattern with `*` and `?` in it, in order. Windows' shells leave this to the program. */
export function pathsMatching(pattern: string): string[] {
  const [, folder, part, rest] = /^(.*[\\/])??([^\\/]*[*?][^\\/]*)(?:[\\/](.*))?$/s.exec(pattern) ??
    [];
  if (part === undefined) return [];
  const source = part.replace(/[.+^${}()|[\]]/g, "\\$&").replaceAll("*", ".*").replaceAll("?", ".");
  const matcher = new RegExp(`^(?!\\.)${source}$`, Deno.build.os === "windows" ? "is" : "s");
  try {
    return [...Deno.readDirSync(folder ?? ".")].map(({ name }) => name).filter((name) =>
      matcher.test(name)
    ).sort()
      .map((name) => join(folder ?? "", name, rest ?? ""))
      .flatMap((path) => /[*?]/.test(rest ?? "") ? pathsMatching(path) : path);
  } catch {
    return [];
  }
}
