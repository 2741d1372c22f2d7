import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { basename, join } from "@std/path";
import { launcherFor } from "../../server/build/launcher.ts";
import { pack } from "../../server/build/pack.ts";
import { testWith } from "../support/browser.ts";
import { assertWorks, builtExecutable, EXECUTABLE, NO_EXECUTABLE } from "../support/executable.ts";
import { eventually, mockBrowser, tempDir } from "../support/processes.ts";

// Most of the time would go on compressing well.
for (const name of ["GZIP", "ZIPOPT"]) Deno.env.set(name, "-1");

async function run(program, args, options = {}) {
  const { success, stdout, stderr } = await new Deno.Command(program, { args, ...options })
    .output();
  assert(success, new TextDecoder().decode(stderr));
  return new TextDecoder().decode(stdout);
}

/** Packs this computer's executable as a target's download, checks its sum, and unpacks it. */
async function unpacked(target) {
  const cwd = tempDir();
  const archive = basename(await pack(target, cwd, builtExecutable()));
  await run("sha256sum", ["--check", `${archive}.sha256`], { cwd });
  await run(...archive.endsWith(".zip") ? ["unzip", ["-q", archive]] : ["tar", ["-xzf", archive]], {
    cwd,
  });
  return join(cwd, archive.replace(/\.(zip|tar\.gz)$/, ""));
}

/** The downloads are packed on Linux. */
const packTest = (name, fn) =>
  Deno.build.os === "linux" && testWith(EXECUTABLE, NO_EXECUTABLE, name, fn);

packTest("the Linux download unpacks, installs a desktop entry, and starts", async () => {
  const HOME = join(tempDir(), "José M");
  const folder = await unpacked(Deno.build.target);
  await run(join(folder, "install.sh"), [], { env: { HOME, XDG_DATA_HOME: "" } });
  const entry = Deno.readTextFileSync(join(HOME, ".local/share/applications/snake.desktop"));
  await assertWorks(/^Exec="(.*)"$/m.exec(entry)[1]);
});

packTest("Snake.app's launcher opens the game and ends, and the command is beside it", async () => {
  const folder = await unpacked("aarch64-apple-darwin");
  const contents = join(folder, "Snake.app", "Contents");
  const { PATH, opened } = mockBrowser();
  const env = { PATH, HOME: tempDir(), SNAKE_DATA_DIR: tempDir() };
  const [, launcher] = /CFBundleExecutable<\/key><string>(.*?)</.exec(
    Deno.readTextFileSync(join(contents, "Info.plist")),
  );
  assertMatch(await run(join(folder, "snake"), ["--version"]), /^snake \d/);
  const icon = Deno.readFileSync(join(contents, "Resources", "snake.icns"));
  assertEquals(new DataView(icon.buffer).getUint32(4), icon.length);
  try {
    for (const clicks of [1, 2]) {
      await run(join(contents, "MacOS", launcher), [], { env });
      await eventually(() => opened().length === clicks);
    }
    assertEquals(new Set(opened()).size, 1);
    assertMatch(Deno.readTextFileSync(join(env.HOME, "Library/Logs/Snake.log")), /already running/);
  } finally {
    const quit = { method: "POST", headers: { "content-type": "application/json" } };
    for (const url of new Set(opened())) await fetch(new URL("api/quit", url), quit);
  }
});

packTest("the Windows download is a zip of snake.exe", async () => {
  const folder = await unpacked("x86_64-pc-windows-msvc");
  assertMatch(await run(join(folder, "snake.exe"), ["--version"]), /^snake \d/);
});

Deno.test("the launcher for Windows holds no path of the user's", () => {
  const [name, text] = launcherFor("windows", "C:\\Users\\José\\.deno\\lib\\snake");
  assertEquals([name, /Users|[^ -~\r\n]/.test(text)], ["snake.cmd", false]);
  assertStringIncludes(text, '"%~dp0..\\lib\\snake\\deno.exe" run');
});
