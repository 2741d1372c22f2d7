// What format 1 wrote must open whole in every later release. Never write these fixtures again.
import { assertEquals } from "@std/assert";
import { dirname, join } from "@std/path";
import { builtInLevel } from "../../levels/catalog.ts";
import { playReplay } from "../../model/playback.ts";
import { parseReplay, replayFromJson } from "../../model/replay_reader.ts";
import { parseSettings } from "../../ui/state/settings.ts";
import expected from "../fixtures/format-1/expected.json" with { type: "json" };
import { finishedMatch, submission } from "../support/games.ts";
import { ROOT, serve, snake, storedScores, tempDir } from "../support/processes.ts";

const FIXTURES = join(ROOT, "tests", "fixtures", "format-1");

function folderWith(files) {
  const dir = tempDir();
  for (const file of files) {
    Deno.mkdirSync(dirname(join(dir, file)), { recursive: true });
    Deno.copyFileSync(join(FIXTURES, file), join(dir, file));
  }
  return dir;
}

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
    ["scores", "levels", "documents"].map((part) => `backups/${part}.json`),
  ]
) {
  Deno.test(`format 1's ${files.join(", ")} opens whole`, async () => {
    await using server = await serve([], { dir: folderWith(files) });
    const get = async (path) => (await server.call("GET", `/api/${path}`)).body;
    assertEquals([await storedScores(server.dir), await get("levels")], [
      expected.scores,
      expected.levels,
    ]);
    for (const [name, stored] of Object.entries(expected.documents)) {
      assertEquals(await get(`documents/${name}`), stored);
    }
    assertEquals(parseSettings(expected.documents.settings), expected.documents.settings);
    for (const table of await get("scores")) {
      for (const { id, score } of table.rows) {
        assertEquals(
          playReplay(replayFromJson(await get(`scores/${table.id}/${id}/replay`), id)).score,
          score,
        );
      }
    }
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
