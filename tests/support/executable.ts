import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import { programName } from "../../server/build/executable.ts";
import { mockBattlesnake } from "./bots.ts";
import { onPath } from "./browser.ts";
import { built } from "./builds.ts";
import { finishedMatch, submission } from "./games.ts";
import { ROOT, serve, snake, storedScores, tempDir, tempFile } from "./processes.ts";

const given = Deno.env.get("SNAKE_EXECUTABLE");

/** Whether there is an executable to test, or a way to build one; and what to say if not. */
export const EXECUTABLE = given ?? Deno.env.get("SNAKE_OFFLINE_DENO") ?? onPath(["micromamba"]);
export const NO_EXECUTABLE = "needs micromamba, SNAKE_OFFLINE_DENO or SNAKE_EXECUTABLE.";

/** A copy of the executable, in a folder of its own. */
export function builtExecutable() {
  const copy = join(tempDir(), programName("snake"));
  Deno.copyFileSync(given ?? built("compile:offline", programName("snake")), copy);
  return copy;
}

export async function task(args, cwd = ROOT) {
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["task", ...args],
    cwd,
  }).output();
  if (!success) throw new Error(new TextDecoder().decode(stderr));
}

/** Runs a program through the three uses, from an empty folder and with an empty PATH. */
export async function assertWorks(path) {
  const options = { program: [path], cwd: tempDir(), dir: tempDir() };
  const tested = await snake(["test", "levels/box.txt"], options);
  assertEquals([tested.code, tested.out], [0, (await snake(["test"])).out]);

  await using server = await serve([], { ...options, opens: Deno.build.os !== "windows" });
  const page = await (await fetch(server.url)).text();
  assertStringIncludes(page, "<canvas");
  for (const [, asset] of page.matchAll(/"(\/assets\/[^"]+)"/g)) {
    const response = await fetch(new URL(asset, server.url));
    assertEquals([response.status, (await response.text()).length > 0], [200, true], asset);
  }
  const match = finishedMatch(2);
  await server.call("POST", "/api/scores", submission(match, "小龙"));
  await using proxy = mockBattlesnake();
  assertEquals(
    (await snake(["play", "--no-open"], { ...options, env: { HTTP_PROXY: proxy.url } })).out,
    `${server.url}\n`,
  );
  const socket = new WebSocket(`ws://127.0.0.1:${server.port}/api/tabs/test`);
  await new Promise((resolve, reject) =>
    Object.assign(socket, { onopen: resolve, onerror: reject })
  );
  for (const reader of [options, {}]) {
    assertEquals(
      (await storedScores(options.dir, reader)).map(({ name, score }) => [name, score]),
      [["小龙", match.score]],
    );
  }
  assertMatch((await snake(["scores", "--reset"], options)).out, /^Cleared 1 high score/);
  assertEquals((await server.call("GET", "/api/scores")).body, []);
  const bot = `"${Deno.execPath()}" run -A "${
    tempFile("bot.js", (await snake(["arena", "--starter", "js"], options)).out)
  }"`;
  const contest = ["arena", bot, "easy", "--games", "4", "--json"];
  const { out, err: complaints } = await snake(contest, options);
  assertEquals([out, complaints], [(await snake(contest)).out, ""]);
  assertEquals((await snake(["--wrong"], options)).code, 2);
  // Windows can't send another process a Ctrl+C.
  const isWindows = Deno.build.os === "windows";
  if (isWindows) await server.call("POST", "/api/quit");
  const { code, err } = await (isWindows ? server.ended() : server.stop("SIGINT"));
  assertMatch(`${code} ${err}`, /^0 (snake: no browser.*\n)?$/);
}

/** A script as an executable, by the same Deno that `compile:offline` has used. */
export function compiledOffline(source) {
  const deno = Deno.env.get("SNAKE_OFFLINE_DENO") ??
    join(ROOT, "dist", "deno-1.41.0", "bin", "deno");
  const out = join(tempDir(), "program");
  const args = ["compile", "--no-config", "--allow-net", "-o", out, tempFile("program.js", source)];
  const { success, stderr } = new Deno.Command(deno, { args, env: { DENORT_BIN: deno } })
    .outputSync();
  if (!success) throw new Error(new TextDecoder().decode(stderr));
  return out;
}
