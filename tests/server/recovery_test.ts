import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import { Random } from "../../model/base/random.ts";
import { finishedMatch, submission } from "../support/games.ts";
import { serve, snake, storedScores, tempDir, tempFile } from "../support/processes.ts";

const PAGE = 4096;

/** A database with scores and a level in it, and its backups. */
async function healthy() {
  await using server = await serve();
  for (const apples of [1, 2, 3]) {
    await server.call("POST", "/api/scores", submission(finishedMatch(apples)));
  }
  await server.call("PUT", "/api/saved-levels", { text: "5 5 name=mine" });
  await server.stop();
  const { dir } = server;
  const rows = await storedScores(dir);
  assert(
    ![...Deno.readDirSync(dir)].some(({ name }) => name.endsWith("-wal")),
    "the log is merged",
  );
  const withDatabase = (bytes) => {
    const copy = tempDir();
    Deno.mkdirSync(join(copy, "backups"));
    for (const name of ["scores.jsonl", "levels.jsonl"]) {
      Deno.copyFileSync(join(dir, "backups", name), join(copy, "backups", name));
    }
    Deno.writeFileSync(join(copy, "snake.db"), bytes);
    return copy;
  };
  return { rows, bytes: Deno.readFileSync(join(dir, "snake.db")), withDatabase };
}

Deno.test("damage to any page, those that panic Deno too, loses no score", async () => {
  const { rows, bytes, withDatabase } = await healthy();
  const random = new Random(1);
  const damaged = [bytes.slice(0, bytes.length / 2), new TextEncoder().encode("not a database")];
  for (let start = 0; start < bytes.length; start += PAGE) {
    const noisy = bytes.slice();
    for (let i = 0; i < 60; i++) noisy[start + PAGE - 1 - random.below(300)] = random.below(256);
    damaged.push(
      noisy,
      bytes.slice().fill(0xff, start, start + PAGE),
      bytes.slice().fill(0, start + 3, start + 12),
    );
  }
  let setAside = 0;
  for (const [index, file] of damaged.entries()) {
    const { code, out, err } = await snake(["scores", "--json"], { dir: withDatabase(file) });
    assertEquals([code, out], [0, `${JSON.stringify(rows)}\n`], `damage ${index}: ${err}`);
    const aside = /set aside as (.*\.db)\./.exec(err)?.[1];
    if (aside) assertEquals(Deno.readFileSync(aside), file, `damage ${index}`);
    if (aside) setAside++;
  }
  assert(setAside > damaged.length / 2);
});

Deno.test("the game starts on a damaged database, and tells the player where it went", async () => {
  const { rows, bytes, withDatabase } = await healthy();
  await using server = await serve([], { dir: withDatabase(bytes.fill(7, PAGE)) });
  assertMatch(
    await (await fetch(server.url)).text(),
    /set aside as .*damaged-.*scores were restored/,
  );
  assertEquals(await storedScores(server.dir), rows);
  assertEquals((await server.call("GET", "/api/levels")).body, ["5 5 name=mine"]);
});

Deno.test("a database is not set aside under a running game", async () => {
  await using server = await serve();
  const { dir } = server;
  const submit = (apples) => server.call("POST", "/api/scores", submission(finishedMatch(apples)));
  await submit(1);
  const kv = await Deno.openKv(join(dir, "snake.db"));
  await kv.set(["records", "levels", "saved", "garbled"], "no checksum");
  kv.close();
  assertStringIncludes((await snake(["scores"], { dir })).err, "Quit the running game");
  await submit(2);
  await server.stop();
  assertEquals((await storedScores(dir)).length, 2);
});

Deno.test("a database from a newer format is refused untouched", async () => {
  const dir = tempDir();
  const path = join(dir, "snake.db");
  const kv = await Deno.openKv(path);
  await kv.set(["format"], 3);
  await kv.set(["future"], "unknown");
  kv.close();
  // Deno finishes closing the file in the background.
  await snake(["scores"], { dir });
  const before = Deno.readFileSync(path);
  const { code, err } = await snake(["scores", "--reset"], { dir });
  assertEquals(code, 1);
  assertStringIncludes(err, "newer Snake");
  await using server = await serve([], { dir });
  await server.call("POST", "/api/scores", submission(finishedMatch(1)));
  assertMatch((await server.stop()).err, /aren't being kept.*newer Snake/);
  assertEquals(Deno.readFileSync(path), before);
});

Deno.test("with an unwritable data folder the game plays, and says that scores aren't kept", async () => {
  const dir = join(tempFile("file", ""), "data");
  await using server = await serve([], { dir });
  assertStringIncludes(await (await fetch(server.url)).text(), "Scores aren't being kept");
  assertEquals(
    (await server.call("POST", "/api/scores", submission(finishedMatch(1)))).body.rank,
    1,
  );
  assertEquals((await snake(["scores"], { dir })).code, 1);
});
