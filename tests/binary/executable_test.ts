import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import { onPath, testWith } from "../support/browser.ts";
import { finishedMatch, submission } from "../support/games.ts";
import { assertOpensWhole, folderWith } from "../support/format_1.ts";
import { ROOT, serve, snake, storedScores, tempDir, tempFile } from "../support/processes.ts";

async function task(args, cwd = ROOT) {
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["task", ...args],
    cwd,
  }).output();
  if (!success) throw new Error(new TextDecoder().decode(stderr));
}

/** Runs a program through the three uses, from an empty folder and with an empty PATH. */
async function assertWorks(path) {
  const options = { program: [path], cwd: tempDir(), dir: tempDir() };
  const tested = await snake(["test", "levels/box.txt"], options);
  assertEquals([tested.code, tested.out], [0, (await snake(["test"])).out]);

  await using server = await serve([], { ...options, opens: true });
  const page = await (await fetch(server.url)).text();
  assertStringIncludes(page, "<canvas");
  for (const [, asset] of page.matchAll(/"(\/assets\/[^"]+)"/g)) {
    const response = await fetch(new URL(asset, server.url));
    assertEquals([response.status, (await response.text()).length > 0], [200, true], asset);
  }
  const match = finishedMatch(2);
  await server.call("POST", "/api/scores", submission(match, "小龙"));
  assertEquals((await snake(["play", "--no-open"], options)).out, `${server.url}\n`);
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
  const contest = ["arena", bot, "easy", "--games", "4", "--json"],
    { out, err: complaints } = await snake(contest, options);
  assertEquals([out, complaints], [(await snake(contest)).out, ""]);
  assertEquals((await snake(["--wrong"], options)).code, 2);
  const { code, err } = await server.stop("SIGINT");
  assertMatch(`${code} ${err}`, /^0 (snake: no browser.*\n)?$/);
}

/** The executable and the bundle, whose Denos differ, take turns at one data folder. */
async function assertSharesData(program) {
  for (const turns of [[{ program }, {}, { program }], [{}, { program }, {}]]) {
    const dir = tempDir(),
      old = folderWith(["snake.db"]),
      draft = (turn) => ({ version: 1, text: `${turn}` });
    for (const [turn, options] of turns.entries()) {
      await using server = await serve([], { ...options, dir });
      assertEquals(
        (await server.call("GET", "/api/documents/draft")).body,
        turn ? draft(turn - 1) : null,
      );
      await server.call("PUT", "/api/documents/draft", draft(turn));
      const { body } = await server.call(
        "POST",
        "/api/scores",
        submission(finishedMatch(turn + 1)),
      );
      assertEquals([body.table.rows.length, (await server.stop()).err], [turn + 1, ""]);
      // With no backup to fall back on, the next must read the database itself.
      Deno.removeSync(join(dir, "backups"), { recursive: true });
      await using migrated = await serve([], { ...options, dir: old });
      await assertOpensWhole(migrated);
      assertEquals((await migrated.stop()).err, "");
    }
  }
  // Page 6 belongs to the queue, whose damage makes Deno panic.
  const damaged = folderWith(["snake.db"]), path = join(damaged, "snake.db");
  Deno.writeFileSync(path, Deno.readFileSync(path).fill(0xff, 5 * 4096, 6 * 4096));
  assertMatch(
    (await snake(["scores"], { program, dir: damaged })).err,
    /KV \w+ failed.*set aside/,
  );
}

const given = Deno.env.get("SNAKE_EXECUTABLE");

testWith(
  given ?? Deno.env.get("SNAKE_OFFLINE_DENO") ?? onPath(["micromamba"]),
  "needs micromamba, SNAKE_OFFLINE_DENO or SNAKE_EXECUTABLE.",
  "the executable works from an empty folder, with no Deno on PATH",
  async () => {
    if (!given) await task(["compile:offline"]);
    const copy = join(tempDir(), "snake");
    Deno.copyFileSync(given ?? join(ROOT, "dist", "snake"), copy);
    await assertWorks(copy);
    await assertSharesData([copy]);
  },
);

Deno.test("the installed command works after its checkout is deleted", {
  ignore: Deno.build.os === "windows",
}, async () => {
  const checkout = tempDir(), root = tempDir();
  const parts = ["deno.json", "deno.lock", "main.ts", "model", "levels", "server", "ui"];
  await new Deno.Command("cp", { args: ["-R", ...parts, checkout], cwd: ROOT }).output();
  await task(["install", "--root", root], checkout);
  Deno.removeSync(checkout, { recursive: true });
  await assertWorks(join(root, "bin", "snake"));
});
