// Runs the product as a user does: a real process, with a data folder of its own.
import { join } from "@std/path";
import { PERMISSIONS } from "../../server/build/permissions.ts";
import { ROOT } from "../../server/build/tools.ts";
import { built } from "./builds.ts";

export { ROOT };

const scratch = Deno.makeTempDirSync({ prefix: "snake-tests-" });
addEventListener("unload", () => Deno.removeSync(scratch, { recursive: true }));

/** An empty folder that is removed when the test file ends. */
export function tempDir() {
  return Deno.makeTempDirSync({ dir: scratch });
}

/** Writes a file into a new folder, and returns its path. */
export function tempFile(name, content) {
  const path = join(tempDir(), name);
  Deno.writeFileSync(
    path,
    typeof content === "string" ? new TextEncoder().encode(content) : content,
  );
  return path;
}

let bundle;

/** The command line of the bundle, with the network limited to loopback, which the executable's is not. */
export function bundled(...flags) {
  return [
    Deno.execPath(),
    "run",
    "--quiet",
    "--no-config",
    ...PERMISSIONS.filter((flag) => flag !== "--allow-all"),
    ...["net=127.0.0.1,localhost", "run", "read", "write", "env"].map((leave) =>
      `--allow-${leave}`
    ),
    ...flags,
    bundle ??= built("bundle", "snake.js"),
  ];
}

/** The bundle with every permission, as the executable has. Only then does Deno let it read /proc. */
export function unconfined() {
  return [Deno.execPath(), "run", "--quiet", "--no-config", ...PERMISSIONS, bundled().at(-1)];
}

/** Starts `snake`. Its PATH is empty unless given, so it can never open a real browser. */
export function spawn(
  args,
  {
    dir = tempDir(),
    env = {},
    cwd = scratch,
    program = bundled(),
    uid = undefined,
    input = undefined,
  } = {},
) {
  const child = new Deno.Command(program[0], {
    args: [...program.slice(1), ...args],
    cwd,
    uid,
    env: { SNAKE_DATA_DIR: dir, PATH: join(scratch, "nothing"), NO_COLOR: "1", ...env },
    stdin: input === undefined ? "null" : "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  if (input !== undefined) new Blob([input]).stream().pipeTo(child.stdin).catch(() => {});
  return child;
}

/** Runs `snake` to its end. */
export async function snake(args, options?) {
  const { code, stdout, stderr } = await spawn(args, options).output();
  return { code, out: new TextDecoder().decode(stdout), err: new TextDecoder().decode(stderr) };
}

/** The rows of `snake scores --json`. */
export async function storedScores(dir, options = {}) {
  const { code, out, err } = await snake(["scores", "--json"], { ...options, dir });
  if (code !== 0) throw new Error(err);
  return JSON.parse(out);
}

/** Starts a server and waits for its URL. Use it with `await using`. */
export async function serve(args = [], options = {}) {
  const { dir = tempDir(), port = 0, opens = false } = options;
  const flags = [...port === null ? [] : ["--port", `${port}`], ...opens ? [] : ["--no-open"]];
  const child = spawn([options.command ?? "play", ...args, ...flags], { ...options, dir });
  const errors = new Response(child.stderr).text();
  const reader = child.stdout.getReader();
  const url = new TextDecoder().decode((await reader.read()).value).trim();
  if (!options.command) await reader.cancel();
  if (!url) throw new Error(`The server did not start: ${await errors}`);
  const ended = async () => ({ ...await child.status, err: await errors });
  const stop = async (signal = "SIGTERM") => {
    // On Windows any signal kills, with no chance to close the database.
    if (Deno.build.os === "windows" && signal !== "SIGKILL") {
      await call("POST", "/api/quit").then(ended, () => {});
    }
    try {
      child.kill(signal);
    } catch {
      // It has ended by itself.
    }
    return ended();
  };
  const call = async (method, path, data?) => {
    const response = await fetch(new URL(path, url), {
      method,
      headers: { "content-type": "application/json" },
      body: data === undefined || typeof data === "string" ? data : JSON.stringify(data),
    });
    return { status: response.status, body: await response.json() };
  };
  /** The document of the open game, of the latest campaign, or of the latest draft. */
  const latest = async (which) => {
    const { body } = await call("GET", which === "draft" ? "/api/drafts" : "/api/games");
    const isIt = {
      resume: (one) => one.status === "open",
      run: (one) => one.mode === "campaign",
      draft: () => true,
    }[which];
    return body.find((one) => one.document && isIt(one))?.document ?? null;
  };
  /** Stores a document as one of those. */
  const store = (which, document, level = "box") =>
    which === "draft"
      ? call("PUT", "/api/drafts/stored", { serial: Date.now(), document })
      : call("PUT", "/api/games/stored", {
        status: which === "run" ? "left" : "open",
        level,
        score: 0,
        document,
      });
  return {
    url,
    latest,
    store,
    port: Number(new URL(url).port),
    dir,
    call,
    stop,
    ended,
    [Symbol.asyncDispose]: () => stop(),
  };
}

export function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Waits until a check gives something truthy, and returns that. */
export async function eventually(check, what = String(check)) {
  for (const deadline = Date.now() + 20_000; Date.now() < deadline; await sleep(40)) {
    const value = await check();
    if (value) return value;
  }
  throw new Error(`Timed out waiting for ${what}`);
}

/** A PATH whose only program is a browser opener that writes down what it is given. */
export function mockBrowser() {
  const PATH = tempDir();
  const log = join(PATH, "opened");
  Deno.writeTextFileSync(log, "");
  Deno.writeTextFileSync(
    join(PATH, { windows: "rundll32", darwin: "open" }[Deno.build.os] ?? "xdg-open"),
    `#!/bin/sh\necho "$1" >> '${log}'\n`,
    { mode: 0o755 },
  );
  return { PATH, opened: () => Deno.readTextFileSync(log).split("\n").filter(Boolean) };
}

/** A new folder with some files in it, by their paths. */
export function folderOf(files) {
  const dir = tempDir();
  for (const [path, content] of Object.entries(files)) {
    Deno.mkdirSync(join(dir, path, ".."), { recursive: true });
    const write = typeof content === "string" ? Deno.writeTextFileSync : Deno.writeFileSync;
    write(join(dir, path), content);
  }
  return dir;
}
