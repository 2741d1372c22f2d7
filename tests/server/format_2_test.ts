// What release 2 wrote must open whole in every later release. Never write these fixtures again.
import { cpSync } from "node:fs";
import { assertEquals } from "@std/assert";
import { join } from "@std/path";
import { openLevel } from "../../model/levels/level.ts";
import { playReplay } from "../../model/replays/playback.ts";
import { replayFromJson } from "../../model/replays/reader.ts";
import { parseSettings } from "../../ui/state/settings.ts";
import expected from "../fixtures/format-2/expected.json" with { type: "json" };
import { finishedMatch, submission } from "../support/games.ts";
import { ROOT, serve, snake, storedScores, tempDir } from "../support/processes.ts";
import { answerTo, assertHolds, asToday } from "../support/shapes.ts";

const FIXTURES = join(ROOT, "tests", "fixtures", "format-2");

for (const entries of [["snake.db"], ["backups"], ["snake.db", "backups"]]) {
  Deno.test(`a format 2 folder with ${entries.join(" and ")} opens whole`, async () => {
    const dir = tempDir();
    for (const name of entries) cpSync(join(FIXTURES, name), join(dir, name), { recursive: true });
    await using server = await serve([], { dir });
    const get = (path) => answerTo(server, path);
    for (const [path, body] of Object.entries(expected.routes)) {
      assertHolds(await get(path), asToday(body), path);
    }
    assertHolds(await storedScores(dir), expected.scores);
    const settings = expected.routes["documents/settings"];
    assertHolds(parseSettings(settings), settings);
    for (const table of expected.routes.scores) {
      for (const { id, score } of table.rows) {
        const replay = replayFromJson(await get(`scores/${table.id}/${id}/replay`), id);
        assertEquals(playReplay(replay).score, score);
      }
    }
    const { replay } = submission(finishedMatch(1, { levels: [openLevel(9, 9)] }));
    const { body } = await server.call("POST", "/api/scores", { replay });
    assertEquals(body.table.rows.map(({ name }) => name), [expected.lastName]);
  });
}

Deno.test("a format 2 export imports whole", async () => {
  const dir = tempDir();
  await snake(["scores", "--import", join(FIXTURES, "export.json")], { dir });
  assertHolds(await storedScores(dir), expected.scores);
});

Deno.test("a table that has only a title is given the mode, level and day of its games", async () => {
  const [old, fresh] = [tempDir(), tempDir()];
  cpSync(join(FIXTURES, "backups"), join(old, "backups"), { recursive: true });
  await snake(["scores", "--import", join(FIXTURES, "export.json")], { dir: fresh });
  const [read, known] = await Promise.all([old, fresh].map(async (dir) => {
    await using server = await serve([], { dir });
    const { body } = await server.call("GET", "/api/tables");
    // That one is a level's name, which a title alone can't tell from a Daily.
    return body.filter(({ title }) => title !== "daily 2026-01-01").map(({ mode, level, day }) => ({
      mode,
      level,
      day,
    }));
  }));
  assertEquals(read, known);
  assertEquals(new Set(known.map(({ mode }) => mode)), new Set(["campaign", "classic", "daily"]));
});
