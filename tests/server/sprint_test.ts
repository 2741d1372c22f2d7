import { assertEquals, assertMatch } from "@std/assert";
import { takenOverAt } from "../../model/replays/rewind.ts";
import { sprinted, submission } from "../support/games.ts";
import { serve, snake, storedScores, tempDir } from "../support/processes.ts";
import { copyData, listedScores, storesTest } from "../support/stores.ts";

storesTest(
  "Sprints are ranked by time, on each target passed, and survive an export",
  async (server, another) => {
    const post = async (match, mark) =>
      (await server.call("POST", "/api/scores", { ...submission(match, mark), mark })).body;
    const runs = [1, 2, 3].map((seed) => sprinted(25, { seed }));
    const long = sprinted(100, { seed: 4 });
    runs[0].pausedAt = 9;
    for (const [index, run] of runs.entries()) await post(run, `run${index}`);
    const cut = Object.assign(takenOverAt(long.replay(), long.bites[59].steps), {
      assisted: false,
      givenUp: true,
    });
    const { rank, table, shorter } = await post(cut, "cut");
    assertEquals([rank, shorter.map(({ table }) => table.rows.length)], [null, [1, 4]]);
    assertEquals((await server.call("GET", `/api/tries/${table.id}`)).body, 1);
    assertEquals(
      shorter[1].table.rows.map(({ time }) => time),
      [...runs, long].map(({ bites }) => bites[24].ms).sort((a, b) => a - b),
    );
    const other = await another();
    await copyData(server, other);
    assertEquals(await listedScores(other), await listedScores(server));
  },
);

Deno.test("snake scores shows a Sprint's time, and imports only a true one", async () => {
  await using server = await serve();
  const run = Object.assign(sprinted(25, { seed: 1 }), { pausedAt: 9 });
  await server.call("POST", "/api/scores", submission(run, "run0"));
  const { out } = await snake(["scores"], { dir: server.dir });
  assertMatch(out, /sprint to 25 · 17x15 · normal\n.*Time.*run0 +0:\d\d\.\d{3} [^\n]*paused/s);

  const file = (await snake(["scores", "--export", "-"], { dir: server.dir })).out;
  const dir = tempDir();
  const forged = await snake(["scores", "--import", "-"], {
    dir,
    input: file.replace(/"time":\d+/, '"time":1'),
  });
  assertMatch(forged.err, /its time is not its replay's/);
  await snake(["scores", "--import", "-"], { dir, input: file });
  assertEquals(await storedScores(dir), await storedScores(server.dir));
});
