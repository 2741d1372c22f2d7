import { cpSync } from "node:fs";
import { assertEquals, assertMatch } from "@std/assert";
import { join } from "@std/path";
import { launcherFor } from "../../server/build/launcher.ts";
import { testWith } from "../support/browser.ts";
import {
  assertWorks,
  builtExecutable,
  EXECUTABLE,
  NO_EXECUTABLE,
  task,
} from "../support/executable.ts";
import { assertOpensWhole, folderWith } from "../support/format_1.ts";
import { finishedMatch, submission } from "../support/games.ts";
import { ROOT, serve, snake, tempDir } from "../support/processes.ts";

/** The executable and the bundle, whose Denos differ, take turns at one data folder. */
async function assertSharesData(program) {
  for (const turns of [[{ program }, {}, { program }], [{}, { program }, {}]]) {
    const dir = tempDir();
    const old = folderWith(["snake.db"]);
    const draft = (turn) => ({ version: 2, text: `${turn}` });
    for (const [turn, options] of turns.entries()) {
      await using server = await serve([], { ...options, dir });
      assertEquals(
        await server.latest("draft"),
        turn ? draft(turn - 1) : null,
      );
      await server.store("draft", draft(turn));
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
  const damaged = folderWith(["snake.db"]);
  const path = join(damaged, "snake.db");
  Deno.writeFileSync(path, Deno.readFileSync(path).fill(0xff, 5 * 4096, 6 * 4096));
  assertMatch(
    (await snake(["scores"], { program, dir: damaged })).err,
    /KV \w+ failed.*set aside/,
  );
}

testWith(
  EXECUTABLE,
  NO_EXECUTABLE,
  "the executable works from an empty folder, with no Deno on PATH",
  async () => {
    const copy = builtExecutable();
    await assertWorks(copy);
    await assertSharesData([copy]);
  },
);

Deno.test("installing works while the game runs, and the command outlasts its checkout", async () => {
  const checkout = tempDir();
  const root = join(tempDir(), "José");
  const command = join(root, "bin", launcherFor(Deno.build.os, "")[0]);
  for (const part of ["deno.json", "deno.lock", "main.ts", "model", "levels", "server", "ui"]) {
    cpSync(join(ROOT, part), join(checkout, part), { recursive: true });
  }
  await task(["install", "--root", root], checkout);
  const running = await serve([], { program: [command] });
  await task(["install", "--root", root], checkout).finally(() =>
    running.call("POST", "/api/quit")
  );
  await running.ended();
  assertEquals(
    [...Deno.readDirSync(join(root, "lib", "snake"))].filter(({ name }) => name.endsWith(".new")),
    [],
  );
  Deno.removeSync(checkout, { recursive: true });
  await assertWorks(command);
});
