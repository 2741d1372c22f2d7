import { assertEquals, assertMatch } from "@std/assert";
import { join } from "@std/path";
import { parseWrittenLevel } from "../../model/levels/text/stored_level.ts";
import { movesIn, puzzleReplay } from "../../model/replays/puzzle_moves.ts";
import { replayFromJson } from "../../model/replays/reader.ts";
import { replayToJson } from "../../model/replays/writer.ts";
import { Journal } from "../../server/database/journal.ts";
import { upgradedDraft } from "../../server/old_formats/level_texts.ts";
import { Storage } from "../../server/storage/storage.ts";
import { serve, snake, tempDir, tempFile } from "../support/processes.ts";
import { storesTest } from "../support/stores.ts";
import { drawn } from "../support/puzzles.ts";

const EASY = "ssS.f.\n....E.\n";
const SEALED = "ssS.#E\n..c.#.\n";

Deno.test("snake solve gives a puzzle's solution, which snake test and its replay win with", async () => {
  const file = tempFile("easy.txt", EASY);
  const record = join(tempDir(), "easy.json");
  const { out } = await snake(["solve", file, "--json", "--record", record]);
  assertEquals(JSON.parse(out), { solvable: true, par: 3, moves: "EES" });
  const lines = (await snake(["test", file, "--moves", "WEES", "--json"])).out.trim().split("\n")
    .map((line) => JSON.parse(line));
  assertEquals(lines.map(({ tick, status }) => `${tick} ${status}`), [
    "0 playing",
    "0 playing",
    "1 playing",
    "2 playing",
    "3 won",
  ]);
  assertEquals(lines[0].pieces, [{ kind: "exit", at: [4, 1] }]);
  assertMatch((await snake(["test", file])).out, /Move S\. Status won, in 3 moves/);
  assertMatch((await snake(["replay", record])).out, /Outcome: won after 3 moves/);
});

Deno.test("a puzzle with no solution is said to have none, and warned of", async () => {
  const file = tempFile("sealed.txt", SEALED);
  assertEquals(JSON.parse((await snake(["solve", file, "--json"])).out), {
    solvable: false,
    par: null,
    moves: null,
  });
  const { code, out } = await snake(["levels", "--check", file]);
  assertEquals([code, /warning: .*No solution/.test(out)], [0, true]);
  assertEquals((await snake(["test", file])).code, 1);
});

Deno.test("a puzzle refuses the flags that would change its rules", async () => {
  const file = tempFile("easy.txt", EASY);
  for (
    const args of [["solve", "--games", "2"], ["solve", "--bot", "easy"], ["test", "--growth", "2"]]
  ) {
    const { code, err } = await snake([...args, file]);
    assertEquals([code, err.includes(`takes no ${args[1]}`)], [2, true], err);
  }
});

Deno.test("a built-in puzzle is listed, and solved by its name in its par", async () => {
  const last = JSON.parse((await snake(["levels", "--puzzles", "--json"])).out).at(-1);
  assertEquals(
    JSON.parse((await snake(["solve", last.name.toLowerCase(), "--json"])).out).par,
    last.par,
  );
});

storesTest(
  "tries merge to the best, the best with no hint, the latest with one and the latest, in any order",
  async (server) => {
    const level = drawn(EASY);
    const tries = [["EES", true], ["SENES", false], ["SEENESW", false], ["S", false]]
      .map(([moves, isHinted], at) => ({
        replay: replayToJson(puzzleReplay(level, moves, isHinted)),
        at,
      }));
    for (const order of [tries, tries.toReversed(), [...tries, ...tries]]) {
      for (const one of order) {
        assertEquals((await server.call("POST", "/api/puzzles", one)).status, 200);
      }
      const { body } = await server.call("GET", "/api/puzzles");
      assertEquals(body.map(({ replay }) => movesIn(replayFromJson(replay, "r"), "r").moves), [
        "EES",
        "SENES",
        "EES",
        "S",
      ]);
      const claim = { ...tries[0], replay: { ...tries[0].replay, steps: 9 } };
      assertEquals((await server.call("POST", "/api/puzzles", claim)).status, 400);
      assertEquals((await server.call("POST", "/api/scores", tries[0])).status, 400);
      await server.call("DELETE", "/api/puzzles", { text: tries[0].replay.levels[0] });
      assertEquals((await server.call("GET", "/api/puzzles")).body, []);
    }
  },
);

Deno.test("a level or a draft that release 2 stored with exit= is still no puzzle", async () => {
  const text = "9 9 name=old exit=1,1 apple=2,2\n";
  const dir = tempDir();
  const storage = await Storage.openOrMemory(dir, () => {});
  // These are the records as release 2 wrote them.
  await storage.close();
  Deno.mkdirSync(join(dir, "backups"), { recursive: true });
  await new Journal(join(dir, "backups", "levels.jsonl")).rewrite([
    { key: ["saved", "old"], revision: 1, head: { name: "old" }, text },
    { key: ["removed", "gone"], revision: 1, head: { name: "old", date: "2026-01-01" }, text },
  ]);
  await using server = await serve([], { dir });
  await server.call("PUT", "/api/saved-levels", { text: text.replace("old", "new") });
  await server.call("POST", "/api/saved-levels/removed/gone");
  const { body } = await server.call("GET", "/api/levels");
  assertEquals(
    body.map((text) => parseWrittenLevel(text, "level")).map((
      { name, puzzle },
    ) => [name, puzzle?.length]),
    [[
      "new",
      2,
    ], ["old", undefined]],
  );
  assertEquals(
    [1, 2].map((version) =>
      !!parseWrittenLevel(upgradedDraft({ version, text }).text, "draft").puzzle
    ),
    [false, true],
  );
});
