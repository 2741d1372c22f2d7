// Packs an executable as a download. It needs tar, and for Windows, zip. Snake.app is sealed only on macOS.
import { dirname, join } from "@std/path";
import { exists } from "../system/files.ts";
import { VERSION } from "../version.ts";
import { DIST, programName, systemOf } from "./executable.ts";
import { macIcon, pngIcon } from "./icons.ts";
import { ROOT, runTool } from "./tools.ts";

/** Where each system's archive has the executable, and its other files. Those that begin `#!` can be run. */
async function layoutFor(
  target: string,
): Promise<{ program: string; files: Record<string, string | Uint8Array> }> {
  const part = (name: string): Promise<string> =>
    Deno.readTextFile(join(ROOT, "server", "build", "download", name));
  switch (systemOf(target)) {
    case "windows":
      return { program: "snake.exe", files: {} };
    case "darwin":
      return {
        program: "Snake.app/Contents/MacOS/snake",
        files: {
          "Snake.app/Contents/Info.plist": (await part("Info.plist")).replaceAll(
            "VERSION",
            VERSION,
          ),
          "Snake.app/Contents/MacOS/open-game": await part("open-game.sh"),
          "Snake.app/Contents/Resources/snake.icns": await macIcon(),
        },
      };
    case "linux":
      return {
        program: "snake",
        files: {
          "snake.desktop": await part("snake.desktop"),
          "snake.png": await pngIcon(),
          "install.sh": await part("install.sh"),
        },
      };
  }
}

/** Packs the executable that was last built for a target into `out`, with its checksum. Returns the archive's path. */
export async function pack(
  target: string,
  out: string,
  built: string = join(DIST, programName("snake", target)),
): Promise<string> {
  if (!await exists(built)) throw new Error(`There is no ${built}. Run "deno task compile" first.`);
  const { program, files } = await layoutFor(target);
  const system = systemOf(target);
  const name = `snake-${VERSION}-${target}`;
  const fileName = `${name}.${system === "windows" ? "zip" : "tar.gz"}`;
  const stage = await Deno.makeTempDir({ prefix: "snake-pack-" });
  const archive = join(out, fileName);
  try {
    for (
      const [path, content] of Object.entries({ ...files, [program]: await Deno.readFile(built) })
    ) {
      const isText = typeof content === "string";
      const to = join(stage, name, path);
      const mode = path === program || isText && content.startsWith("#!") ? 0o755 : 0o644;
      await Deno.mkdir(dirname(to), { recursive: true });
      await Deno.writeFile(to, isText ? new TextEncoder().encode(content) : content, { mode });
    }
    if (system === "darwin") await Deno.symlink(program, join(stage, name, "snake"));
    // Without a seal Gatekeeper calls an app damaged, and offers no way to open it.
    if (system === "darwin" && Deno.build.os === "darwin") {
      await runTool(
        "codesign",
        ["--force", "--deep", "-s", "-", join(stage, name, "Snake.app")],
        {},
      );
    }
    await Deno.mkdir(out, { recursive: true });
    await Deno.remove(archive).catch(() => {});
    if (system === "windows") await runTool("zip", ["-qr", archive, name], {}, stage);
    else await runTool("tar", ["-czf", archive, name], {}, stage);
  } finally {
    await Deno.remove(stage, { recursive: true });
  }
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await Deno.readFile(archive)));
  const hex = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
  await Deno.writeTextFile(`${archive}.sha256`, `${hex}  ${fileName}\n`);
  return archive;
}
