import { assert, assertEquals, assertMatch } from "@std/assert";
import { dailyGame } from "../../levels/daily_games.ts";
import { Random } from "../../model/base/random.ts";
import { SPEED_NAMES } from "../../model/game/rules.ts";
import { openLevel } from "../../model/levels/level.ts";
import { parseLevel } from "../../model/levels/text/reader.ts";
import { puzzleReplay } from "../../model/replays/puzzle_moves.ts";
import { replayToJson } from "../../model/replays/writer.ts";
import { DATA_ROUTES } from "../../server/api/data_routes.ts";
import { finishedMatch, sprinted, storedAt, submission } from "../support/games.ts";
import { playLate } from "../support/late_player.ts";
import { serve, snake } from "../support/processes.ts";
import { copyData, storesTest } from "../support/stores.ts";

const DAY = "2026-03-14";

/** Every route that reads, from the source, so that a new one is tested or the test fails. */
const READS = Object.keys(DATA_ROUTES).filter((route) => route.startsWith("GET ")).map((route) =>
  route.slice(4)
);

/** All that a server says. Revisions are a folder's own. */
async function answers(server) {
  const get = async (path) => (await server.call("GET", path)).body;
  const tables = await get("/api/scores");
  const { unlisted } = await get("/api/data");
  const ids = [...tables.map(({ id }) => id), ...unlisted.map(({ table }) => table)];
  const values = {
    ":table/:id": tables.flatMap(({ id, rows }) => rows.map((row) => `${id}/${row.id}`)),
    ":tables": ids,
    ":table": ids,
    ":day": [DAY],
    ":name": ["settings", "progress"],
  };
  const all = {};
  for (const route of READS) {
    const param = Object.keys(values).find((one) => route.includes(one));
    assert(param || !route.includes(":"), `${route} is not covered`);
    for (
      const path of param ? values[param].map((value) => route.replace(param, value)) : [route]
    ) {
      all[path] = JSON.parse(
        JSON.stringify(await get(path), (key, value) => /revision$|^times$/i.test(key) ? 0 : value),
      );
    }
  }
  return all;
}

const WRITES = [
  (
    pick,
    mark,
  ) => ["POST", "scores", {
    ...submission(finishedMatch(1 + pick(4), { seed: pick(9), speed: SPEED_NAMES[pick(5)] }), mark),
    mark,
  }],
  (
    pick,
    mark,
  ) => ["POST", "scores", { ...submission(playLate(dailyGame(DAY), 20 + pick(60))), mark }],
  (
    pick,
    mark,
  ) => ["POST", "scores", {
    ...submission(sprinted(25, { seed: pick(9), levels: [openLevel(10, 9)] })),
    mark,
  }],
  (pick, mark) => ["PUT", `tries/${`${pick(3)}`.repeat(24)}/${mark}`],
  (pick) => ["PUT", "saved-levels", { text: `9 ${5 + pick(9)} name=${"abc"[pick(3)]}` }],
  (pick) => ["DELETE", "levels", { name: "abc"[pick(3)] }],
  (
    pick,
  ) => ["PUT", `games/g${pick(6)}`, {
    status: ["open", "left", "over"][pick(3)],
    level: "box",
    score: pick(9),
    document: storedAt(finishedMatch(2, { seed: pick(2) }), 1 + pick(9)),
  }],
  (
    pick,
  ) => ["PUT", `drafts/d${pick(4)}`, {
    serial: pick(9),
    isClean: !pick(2),
    document: { version: 1, text: `${pick(99)}` },
  }],
  (pick) => ["PATCH", "settings", { changes: { [["theme", "level", "new"][pick(3)]]: pick(9) } }],
  (pick) => ["PUT", "documents/progress", { version: 1, cleared: pick(32) }],
  (pick, mark) => ["POST", "puzzles", {
    replay: replayToJson(
      puzzleReplay(
        parseLevel(`9 ${4 + pick(2)} start=2,0,E exit=4,0`, "p").level,
        ["E", "EE", "SEEN", "ESEN"][pick(4)],
        !pick(2),
      ),
    ),
    at: Number(mark.slice(1)),
  }],
  (pick) => ["PUT", "player", { name: `p${pick(4)}` }],
];

async function writeAtRandom(server, seed) {
  const random = new Random(seed);
  const pick = (bound) => random.below(bound);
  for (let write = 0; write < 130; write++) {
    const kind = write < 24 ? write % 2 : pick(WRITES.length);
    const [method, path, body] = WRITES[kind](pick, `m${write}`);
    assertEquals((await server.call(method, `/api/${path}`, body)).status, 200);
  }
}

for (const seed of [1, 2]) {
  storesTest(
    `an export gives empty stores the same answer on every route, seed ${seed}`,
    async (from, another) => {
      const to = await another();
      await writeAtRandom(from, seed);
      const expected = await answers(from);
      for (const target of [to, to, from]) {
        await copyData(from, target);
        assertEquals(await answers(target), expected);
      }
    },
  );
}

Deno.test("the commands carry all of a folder to another, and undo a reset", async () => {
  await using from = await serve();
  await using to = await serve();
  await writeAtRandom(from, 3);
  const { out: input } = await snake(["data", "--export", "-"], { dir: from.dir });
  const expected = await answers(from);
  const merged = await snake(["data", "--import", "-"], { dir: to.dir, input });
  assertMatch(merged.out, /^Checked and merged \d+ scores/);
  assertEquals(await answers(to), expected);
  const { out } = await snake(["scores", "--reset"], { dir: to.dir });
  assertMatch((await snake(["data"], { dir: to.dir })).out, /\n +0 scores\n +\d+ levels?\n/);
  await snake(["scores", "--import", /--import ["']?(.*?)["']?$/m.exec(out)[1]], { dir: to.dir });
  assertEquals(await answers(to), expected, "after a reset and its import");
});

storesTest(
  "an import keeps a level of the same name, and a bad one changes nothing",
  async (from, another) => {
    const to = await another();
    await from.call("PUT", "/api/saved-levels", { text: "9 9 name=a" });
    await to.call("PUT", "/api/saved-levels", { text: "5 5 name=a" });
    const { body: data } = await from.call("GET", "/api/data");
    const before = await answers(to);
    for (const key of Object.keys(data).filter((key) => key !== "unlisted")) {
      assertEquals((await to.call("POST", "/api/data", { ...data, [key]: "x" })).status, 400, key);
    }
    assertEquals(await answers(to), before);
    assertMatch((await to.call("POST", "/api/data", data)).body.message, /"a" stayed/);
    const { saved, removed } = (await to.call("GET", "/api/saved-levels")).body;
    assertEquals([saved[0].text, removed[0].text], ["5 5 name=a", "9 9 name=a"]);
  },
);

storesTest("an import loses no level whose name or id is repeated in the file", async (server) => {
  const { body: data } = await server.call("GET", "/api/data");
  const texts = ["5 5 name=maze", "6 6 name=MAZE", "7 7 name=old", "8 8 name=old"];
  const edited = {
    ...data,
    levels: texts.slice(0, 2).map((text) => ({ text })),
    removedLevels: texts.slice(2).map((text) => ({ id: "one", name: "old", text, date: DAY })),
  };
  for (let time = 0; time < 2; time++) {
    assertMatch((await server.call("POST", "/api/data", edited)).body.message, /"maze" stayed/);
    const { saved, removed } = (await server.call("GET", "/api/saved-levels")).body;
    assertEquals([...saved, ...removed].map(({ text }) => text).sort(), texts);
  }
});
