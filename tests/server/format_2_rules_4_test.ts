// Samples of database 2 under rules 4, data export 1 and contest record 1. Never write them again.
import { cpSync } from "node:fs";
import { assertEquals } from "@std/assert";
import { basename, join } from "@std/path";
import { openLevel } from "../../model/levels/level.ts";
import { playReplay } from "../../model/replays/playback.ts";
import { replayFromJson } from "../../model/replays/reader.ts";
import { scoreOf } from "../../model/scores/sprint_times.ts";
import { ROOT } from "../../server/build/tools.ts";
import { contestToJson } from "../../server/cli/arena/standings_text.ts";
import { ContestFolder, contestIn } from "../../server/contest/folder.ts";
import { classic } from "../../ui/modes/classic.ts";
import { createStores } from "../../ui/state/stores.ts";
import { readStoredGame } from "../../ui/state/unfinished_games.ts";
import contest from "../fixtures/contest-1/expected.json" with { type: "json" };
import expected from "../fixtures/format-2-rules-4/expected.json" with { type: "json" };
import { serve, snake, storedScores, tempDir } from "../support/processes.ts";
import { answerTo, assertHolds, asToday } from "../support/shapes.ts";

const FIXTURES = join(ROOT, "tests", "fixtures");
const SAMPLE = join(FIXTURES, "format-2-rules-4");

/** A revision belongs to one folder, and an import gives out new ones. */
function withoutRevisions(value) {
  return JSON.parse(
    JSON.stringify(value, (key, item) => /revision$/i.test(key) ? undefined : item),
  );
}

async function assertWhole(dir, routes) {
  await using server = await serve([], { dir });
  const get = (path) => answerTo(server, path);
  for (const [path, body] of Object.entries(routes)) {
    assertHolds(await get(path), asToday(body), path);
  }
  assertHolds(await storedScores(dir), expected.scores);
  for (const table of routes.scores) {
    for (const { id, score, time } of table.rows) {
      const replay = replayFromJson(await get(`scores/${table.id}/${id}/replay`), id);
      assertHolds(scoreOf(playReplay(replay)), { score, time });
    }
  }
  const boot = { launch: {}, level: openLevel(9, 9), seed: 1, player: {}, notices: [] };
  const { puzzles } = createStores(boot, classic, {
    fetch: (path, init) => fetch(new URL(path, server.url), init),
  });
  await puzzles.tries.refresh();
  const names = new Map(puzzles.tries.value.map(({ level }) => [level.name, level]));
  const standings = [...names.values()].map((level) => puzzles.standingOn(level));
  assertEquals(standings.map(({ stars }) => stars).sort(), [0, 1, 2, 2, 2, 2, 2, 2, 2]);
  assertEquals(standings.flatMap(({ inHand }) => inHand?.moves.length ?? []).sort(), [3, 4]);
  for (const game of (await get("games")).filter(({ document }) => document)) {
    assertEquals(playReplay(readStoredGame(game).replay).status, "playing");
  }
}

for (const entries of [["snake.db"], ["backups"], ["snake.db", "backups"]]) {
  Deno.test(`a folder of rules 4 with ${entries.join(" and ")} opens whole`, async () => {
    const dir = tempDir();
    for (const name of entries) cpSync(join(SAMPLE, name), join(dir, name), { recursive: true });
    await assertWhole(dir, expected.routes);
  });
}

Deno.test("a data export of version 1 imports whole", async () => {
  const dir = tempDir();
  assertEquals((await snake(["data", "--import", join(SAMPLE, "data.json")], { dir })).code, 0);
  await assertWhole(dir, withoutRevisions(expected.routes));
});

Deno.test("a contest's folder of version 1 opens whole", async () => {
  const folder = join(FIXTURES, "contest-1", "folder");
  const opened = await contestIn(folder);
  const pathOf = (result) =>
    `contest/${basename(new ContestFolder(folder, opened).pathOf(result))}`;
  assertHolds(contestToJson(opened, pathOf), contest);
  await using server = await serve([folder]);
  for (const { game, steps } of contest.games) {
    const { body } = await server.call("GET", `/api/contest/games/${game - 1}`);
    assertEquals(playReplay(replayFromJson(body, "replay")).steps, steps);
  }
});
