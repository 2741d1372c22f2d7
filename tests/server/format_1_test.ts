// What format 1 wrote must open whole in every later release. Never write these fixtures again.
import { existsSync } from "node:fs";
import { assert, assertEquals, assertMatch } from "@std/assert";
import { join } from "@std/path";
import { builtInLevel } from "../../levels/catalog.ts";
import { playReplay } from "../../model/replays/playback.ts";
import { parseReplay, replayFromJson } from "../../model/replays/reader.ts";
import {
  assertOpensWhole,
  expected,
  FIXTURES,
  folderWith,
  OLD_BACKUPS,
} from "../support/format_1.ts";
import { finishedMatch, submission } from "../support/games.ts";
import { bundled, serve, snake, storedScores, tempDir } from "../support/processes.ts";

Deno.test("format 1 replays of every mode reproduce their outcomes", () => {
  for (const [name, outcome] of Object.entries(expected.replays)) {
    const { status, steps, score } = playReplay(
      parseReplay(Deno.readTextFileSync(join(FIXTURES, "replays", `${name}.json`)), name),
    );
    assertEquals([status, steps, score], outcome, name);
  }
});

for (
  const files of [
    ["snake.db"],
    OLD_BACKUPS,
    ["snake.db", ...OLD_BACKUPS],
  ]
) {
  Deno.test(`format 1's ${files.join(", ")} opens whole`, async () => {
    await using server = await serve([], { dir: folderWith(files) });
    await assertOpensWhole(server);
    // A new game on an old level must meet the old scores.
    const { body } = await server.call(
      "POST",
      "/api/scores",
      submission(finishedMatch(1, { levels: [builtInLevel("gates")] })),
    );
    assertEquals(body.table.rows.length, 2);
  });
}

Deno.test("a format 1 export imports whole", async () => {
  const dir = tempDir();
  await snake(["scores", "--import", join(FIXTURES, "export.json")], { dir });
  assertEquals(await storedScores(dir), expected.scores);
});

Deno.test("a score on pinwheel's first layout stays listed and watchable beside a new one", async () => {
  const dir = tempDir();
  await snake(["scores", "--import", join(FIXTURES, "pinwheel-export.json")], { dir });
  await using server = await serve([], { dir });
  const match = finishedMatch(1, { levels: [builtInLevel("pinwheel")] });
  await server.call("POST", "/api/scores", submission(match, "New"));
  const { body: tables } = await server.call("GET", "/api/scores");
  assertEquals(tables.map(({ title, rows }) => [title, rows.length]), [
    ["pinwheel", 1],
    ["pinwheel", 1],
  ]);
  const { id, rows: [row] } = tables.find(({ rows }) => rows[0].name === "Old");
  const { body: replay } = await server.call("GET", `/api/scores/${id}/${row.id}/replay`);
  assertEquals(playReplay(replayFromJson(replay, "replay")).score, row.score);
});

Deno.test("a migration that is killed before any of its writes, even twice, ends whole", async () => {
  const program = bundled(`--preload=${import.meta.resolve("../support/die_at_write.js")}`);
  const isKilled = async (dir, write) =>
    (await snake(["scores"], { dir, program, env: { DIE_AT_WRITE: `${write}` } })).code !== 0;
  let halfWay = 0;
  for (let write = 1;; write++) {
    const dir = folderWith(["snake.db", ...OLD_BACKUPS]);
    if (!await isKilled(dir, write)) break;
    if (["scores.json", "scores.jsonl"].every((name) => existsSync(join(dir, "backups", name)))) {
      halfWay++;
    }
    await isKilled(dir, 1 + write % 4);
    await using server = await serve([], { dir });
    await assertOpensWhole(server);
    const get = async (path) => (await server.call("GET", `/api/${path}`)).body;
    assertEquals([(await get("saved-levels")).removed, (await get("games")).length], [[], 1]);
  }
  assert(halfWay > 0);
});

Deno.test("migrated scores keep their ids, and a reset does not bring them back", async () => {
  const dir = folderWith(["snake.db", ...OLD_BACKUPS]);
  await snake(["scores", "--import", join(FIXTURES, "export.json")], { dir });
  assertEquals(await storedScores(dir), expected.scores);
  await snake(["scores", "--reset"], { dir });
  assertEquals(await storedScores(dir), []);
});

Deno.test("format 1 backups that are cut or garbled give every whole record, and name the rest", async () => {
  const dir = folderWith(OLD_BACKUPS);
  const [scores, levels] = OLD_BACKUPS.map((file) => join(dir, file));
  Deno.writeTextFileSync(scores, Deno.readTextFileSync(scores).slice(0, -40));
  const backup = JSON.parse(Deno.readTextFileSync(levels));
  Deno.writeTextFileSync(
    levels,
    JSON.stringify({ ...backup, texts: [["bad", "9 9\n1 1 O"], ...backup.texts] }),
  );
  await using server = await serve([], { dir });
  assertEquals([
    (await fetch(server.url).then((page) => page.text())).includes("<canvas"),
    (await storedScores(dir)).length,
  ], [true, expected.scores.length - 1]);
  assertEquals((await server.call("GET", "/api/levels")).body, expected.levels);
  assertMatch(
    (await server.stop()).err,
    /2 older records could not be read: score \d \(".+"\), "bad"/,
  );
});
