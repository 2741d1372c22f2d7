// The database and its backups, when one of them is behind, cut short or out of reach.
import { DatabaseSync } from "node:sqlite";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { dirname, join } from "@std/path";
import { openLevel } from "../../model/levels/level.ts";
import { kvError } from "../../server/database/kv_errors.ts";
import { DamageError } from "../../server/stores/errors.ts";
import { finishedMatch, storedAt, submission } from "../support/games.ts";
import { bundled, serve, snake, storedScores, tempDir } from "../support/processes.ts";

const posix = { ignore: Deno.build.os === "windows" };

const namesIn = (dir) => [...Deno.readDirSync(dir)].map(({ name }) => name);

/** Saves scores named by number, ten to a table. */
async function addScores(server, from, to) {
  for (let seed = from; seed < to; seed++) {
    const match = finishedMatch(1, { seed, levels: [openLevel(9, 9 + Math.floor(seed / 10))] });
    assert((await server.call("POST", "/api/scores", submission(match, `n${seed}`))).body.rank);
  }
}

/** A data folder with so many scores, left by a server that was stopped with a signal. */
async function folderWithScores(amount, signal = "SIGTERM", dir = tempDir()) {
  await using server = await serve([], { dir });
  await addScores(server, (await storedScores(dir)).length, amount);
  await server.stop(signal);
  return dir;
}

for (
  const [mishap, cause] of Object.entries({
    "is deleted": (path) => Deno.removeSync(path),
    "is damaged": (path) =>
      Deno.writeFileSync(path, Deno.readFileSync(path).fill(1, 40_000, 50_000)),
  })
) {
  Deno.test(`when the database's log ${mishap}, the backup restores what it held`, async () => {
    const dir = await folderWithScores(30, "SIGKILL");
    cause(join(dir, "snake.db-wal"));
    await using server = await serve([], { dir });
    await addScores(server, 30, 31);
    assertStringIncludes((await server.stop()).err, "Your scores were restored");
    Deno.removeSync(join(dir, "snake.db"));
    assertEquals((await storedScores(dir)).length, 31);
  });
}

Deno.test("an older database, copied back, catches up on scores and on a reset", async () => {
  const dir = await folderWithScores(5);
  const path = join(dir, "snake.db");
  const old = Deno.readFileSync(path);
  await folderWithScores(12, "SIGTERM", dir);
  for (const expected of [12, 0]) {
    Deno.writeFileSync(path, old);
    assertEquals((await storedScores(dir)).length, expected);
    await snake(["scores", "--reset"], { dir });
  }
});

Deno.test("a backup that is cut short or deleted is made whole again from the database", async () => {
  const dir = await folderWithScores(12);
  const journal = join(dir, "backups", "scores.jsonl");
  for (const cause of [() => Deno.truncateSync(journal, 900), () => Deno.removeSync(journal)]) {
    cause();
    await storedScores(dir);
    Deno.removeSync(join(dir, "snake.db"));
    assertEquals((await storedScores(dir)).length, 12);
  }
});

Deno.test("a backup cut by 5%, with a garbled line, restores every whole score and names the rest", async () => {
  const dir = await folderWithScores(30);
  const journal = join(dir, "backups", "scores.jsonl");
  const text = Deno.readTextFileSync(journal).replace(/("name":"n7".*?)normal/, "$1turbo!");
  Deno.writeTextFileSync(journal, text.slice(0, text.length * 0.95));
  Deno.removeSync(join(dir, "snake.db"));
  const { out, err } = await snake(["scores", "--json"], { dir });
  assertEquals(JSON.parse(out).length, 27);
  assertMatch(
    err,
    /2 records in the backup of your scores could not be read: "n7" \(\d+ points\), .*kept as/,
  );
  assertEquals((await snake(["scores"], { dir })).err, "");
});

Deno.test("drafts, unfinished games and progress come back from the backup too", async () => {
  await using first = await serve();
  const documents = {
    run: storedAt(finishedMatch(2, { mode: "campaign" }), 9),
    draft: { version: 2, text: "5" },
  };
  const progress = { version: 1, cleared: 4 };
  await first.call("PUT", "/api/documents/progress", progress);
  for (const [name, document] of Object.entries(documents)) {
    await first.store(name, document);
  }
  await first.stop();
  Deno.writeTextFileSync(join(first.dir, "snake.db"), "not a database");
  await using server = await serve([], { dir: first.dir });
  for (const [name, document] of Object.entries(documents)) {
    assertEquals(await server.latest(name), document);
  }
  assertEquals((await server.call("GET", "/api/documents/progress")).body, progress);
});

Deno.test("a backup that is written to again and again is compacted, and stays whole", async () => {
  await using server = await serve();
  const draft = (serial) => ({ version: 2, text: `${serial}`.repeat(50_000) });
  for (let serial = 10; serial < 60; serial++) {
    await server.store("draft", draft(serial));
  }
  await server.stop();
  assert(Deno.statSync(join(server.dir, "backups", "drafts.jsonl")).size < 1_500_000);
  Deno.removeSync(join(server.dir, "snake.db"));
  await using restored = await serve([], { dir: server.dir });
  assertEquals(await restored.latest("draft"), draft(59));
});

Deno.test("with no way to back up, scores are kept with a notice, and backed up later", async () => {
  const dir = tempDir();
  const backups = join(dir, "backups");
  Deno.writeTextFileSync(backups, "in the way");
  await using server = await serve([], { dir });
  await addScores(server, 0, 3);
  assertStringIncludes((await server.stop()).err, "Your scores aren't being backed up");
  Deno.removeSync(backups);
  await storedScores(dir);
  Deno.removeSync(join(dir, "snake.db"));
  assertEquals((await storedScores(dir)).length, 3);
});

Deno.test("closing the terminal closes the database cleanly", posix, async () => {
  const dir = await folderWithScores(2, "SIGHUP");
  assertEquals(namesIn(dir).sort(), ["backups", "snake.db", "snake.lock"]);
});

Deno.test("files left by interrupted writes are cleared", async () => {
  const dir = await folderWithScores(1);
  const backups = join(dir, "backups");
  for (
    const file of [join(dir, "server.json.1a2b3c4d.tmp"), join(backups, "scores.json.1a2b3c4d.tmp")]
  ) {
    Deno.writeTextFileSync(file, "{");
  }
  await storedScores(dir);
  assertEquals([...namesIn(dir), ...namesIn(backups)].filter((name) => name.endsWith(".tmp")), []);
});

Deno.test("two launches at once on a damaged database repair it once, and lose no score", async () => {
  const dir = await folderWithScores(2);
  for (let round = 1; round <= 8; round++) {
    Deno.writeTextFileSync(join(dir, "snake.db"), "not a database");
    const servers = await Promise.all([0, 1].map(() => serve([], { dir })));
    await Promise.all(
      servers.map((server, i) => addScores(server, 2 * round + i, 2 * round + i + 1)),
    );
    for (const server of servers) await server.stop();
    assertEquals((await storedScores(dir)).length, 2 * round + 2);
    assertEquals(namesIn(dir).filter((name) => /^damaged.*db$/.test(name)).length, round);
  }
});

Deno.test("a game that meets damage repairs it, and answers all the same", async () => {
  await using server = await serve();
  await addScores(server, 0, 2);
  const kv = await Deno.openKv(join(server.dir, "snake.db"));
  await kv.set(["records", "scores", "row", "garbled"], new Uint8Array(9));
  kv.close();
  const answers = await Promise.all([1, 2, 3].map(() => server.call("GET", "/api/scores")));
  assertEquals(answers.map(({ body }) => body[0].rows.length), [2, 2, 2]);
  assertMatch((await server.call("GET", "/api/changes")).body.notices[0], /damaged.*set aside/);
});

Deno.test("a view or a partial index is no damage, and neither is an unknown error", async () => {
  const dir = await folderWithScores(1);
  const sqlite = new DatabaseSync(join(dir, "snake.db"));
  sqlite.exec(
    "create view keys as select k from kv; create index some on kv (version) where version > 2",
  );
  sqlite.close();
  const { out, err } = await snake(["scores", "--json"], { dir });
  assertEquals([JSON.parse(out).length, err], [1, ""]);
  const isDamage = (message) => kvError(message) instanceof DamageError;
  assertEquals(
    ["out of memory", "database disk image is malformed", "invalid utf8"].map(isDamage),
    [false, true, true],
  );
});

Deno.test("--export refuses to write over Snake's own files, by any name", posix, async () => {
  const dir = await folderWithScores(1);
  const link = join(tempDir(), "link.json");
  Deno.symlinkSync(join(dir, "snake.db"), link);
  for (const path of [join(dir, "snake.db"), join(dir, "backups", "scores.jsonl"), link]) {
    const { code, err } = await snake(["scores", "--export", path], { dir });
    assertEquals(code, 1);
    assertStringIncludes(err, "Snake keeps its own data there");
  }
  assertEquals((await snake(["scores"], { dir })).err, "");
});

Deno.test(
  "a read-only database lists its scores, with a notice, and can't be reset",
  posix,
  async () => {
    const dir = await folderWithScores(3);
    const options = { dir };
    Deno.chmodSync(join(dir, "snake.db"), 0o444);
    if (Deno.uid() === 0) {
      // Nothing is read-only to root, so another user runs copies that it can reach.
      const [deno, ...rest] = bundled();
      const home = tempDir();
      const copy = join(home, "deno");
      Deno.copyFileSync(deno, copy);
      for (const folder of [dirname(dir), dir, home, dirname(rest.at(-1))]) {
        Deno.chmodSync(
          folder,
          0o777,
        );
      }
      Object.assign(options, { program: [copy, ...rest], uid: 65534, env: { DENO_DIR: home } });
    }
    await using server = await serve([], options);
    assertMatch(
      await (await fetch(server.url)).text(),
      /Scores aren't being kept: .*snake\.db is read-only/,
    );
    assertEquals((await server.call("GET", "/api/scores")).body[0].rows.length, 3);
    assertEquals((await snake(["scores", "--reset"], options)).code, 1);
    assertEquals((await storedScores(dir, options)).length, 3);
  },
);
