import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import { Random } from "../../model/base/random.ts";
import { openLevel } from "../../model/levels/level.ts";
import { playReplay } from "../../model/replays/playback.ts";
import { replayFromJson } from "../../model/replays/reader.ts";
import { formatReplay } from "../../model/replays/writer.ts";
import { finishedMatch, levelOf, submission } from "../support/games.ts";
import { serve, sleep, snake, storedScores, tempDir, tempFile } from "../support/processes.ts";
import { listedScores, storesTest } from "../support/stores.ts";

const submit = (server, match, name?) =>
  server.call("POST", "/api/scores", submission(match, name));

async function exported(dir) {
  const path = join(tempDir(), "scores.json");
  assertEquals((await snake(["scores", "--export", path], { dir })).code, 0);
  return JSON.parse(Deno.readTextFileSync(path));
}

storesTest(
  "the server works out a score, saves it under the last name, and lists a game once",
  async (server) => {
    const match = finishedMatch(3);
    const claim = { ...submission(match), score: 9999 };
    const { body: first } = await server.call("POST", "/api/scores", claim);
    assertEquals([first.score, first.rank], [match.score, 1]);
    await server.call("PATCH", `/api/scores/${first.table.id}/${first.id}`, { name: "Ada" });
    await submit(server, match, "Again");
    await submit(server, finishedMatch(1, { speed: "extra-slow" }));
    assertEquals((await submit(server, finishedMatch(0))).body.rank, null);
    const rows = await listedScores(server);
    assertEquals(
      rows.map(({ table, name, score, apples, speed }) => ({ table, name, score, apples, speed })),
      [
        { table: "box", name: "Ada", score: match.score, apples: 3, speed: "normal" },
        { table: "box", name: "Ada", score: 5, apples: 1, speed: "extra-slow" },
      ],
    );
  },
);

storesTest("a replay longer than one KV value is kept whole", async (server) => {
  const comb = Array.from({ length: 9000 }, (_, i) => `${2 * i + 10} 0 ${2 * i + 10} 0`).join("\n");
  const long = finishedMatch(1, { levels: [levelOf(`18100 9\n${comb}`)] });
  assert(formatReplay(long.replay()).length > 2 * 65_536);
  const { body } = await submit(server, long);
  const replay = await server.call("GET", `/api/scores/${body.table.id}/${body.id}/replay`);
  assertEquals(replay.body, submission(long).replay);
});

Deno.test("killed 50 times while saving, it keeps every acknowledged score with its replay", async () => {
  const dir = tempDir();
  const random = new Random(1);
  const acknowledged = [];
  let serial = 0;
  for (let kill = 0; kill < 50; kill++) {
    await using server = await serve([], { dir });
    const save = async () => {
      // Eight games to a table, so that none is pushed out.
      const seed = serial++;
      const match = finishedMatch(1, { levels: [openLevel(9, 9 + (seed >> 3))], seed });
      if ((await submit(server, match, `${seed}`)).body.rank) acknowledged.push(`${seed}`);
    };
    await save();
    const saving = Promise.allSettled([0, 1].map(async () => {
      for (;;) await save();
    }));
    await sleep(random.below(30));
    assertEquals((await server.stop("SIGKILL")).err, "");
    await saving;
  }
  const { scores } = await exported(dir);
  const names = scores.map(({ name }) => name);
  assert(acknowledged.length >= 50);
  assertEquals(acknowledged.filter((name) => !names.includes(name)), []);
  assertEquals((await storedScores(dir)).length, scores.length);
  for (const { score, replay } of scores) {
    assertEquals(playReplay(replayFromJson(replay, "")).score, score);
  }
});

Deno.test("four processes saving at once leave the true top ten", async () => {
  const dir = tempDir();
  const servers = await Promise.all([0, 1, 2, 3].map(() => serve([], { dir })));
  const matches = Array.from({ length: 40 }, (_, seed) => finishedMatch(1 + (seed >> 1), { seed }));
  try {
    await Promise.all(servers.map(async (server, index) => {
      // Each game is sent to two of them.
      for (const match of matches.filter((_, i) => i % 2 === index % 2)) {
        assertEquals((await submit(server, match)).status, 200);
      }
    }));
  } finally {
    assertEquals(
      (await Promise.all(servers.map(({ stop }) => stop()))).map(({ err }) => err).join(""),
      "",
    );
  }
  assertEquals(
    (await exported(dir)).scores.map(({ score }) => score),
    matches.map(({ score }) => score).sort((a, b) => b - a).slice(0, 10),
  );
});

Deno.test("a reset, while serving, clears only scores, and its printed command restores them", async () => {
  await using server = await serve();
  const { dir } = server;
  await submit(server, finishedMatch(2), "Ada");
  await server.call("PUT", "/api/saved-levels", { text: "5 5 name=mine" });
  await server.call("PUT", "/api/documents/settings", { version: 1, theme: "lcd" });
  const before = await storedScores(dir);
  const { out } = await snake(["scores", "--reset"], { dir });
  assertEquals((await server.call("GET", "/api/scores")).body, []);
  assertEquals((await server.call("GET", "/api/levels")).body, ["5 5 name=mine"]);
  assertEquals((await server.call("GET", "/api/documents/settings")).body.theme, "lcd");
  await snake(["scores", "--import", /snake scores --import ["']?(.*?)["']?$/m.exec(out)[1]], {
    dir,
  });
  assertEquals(await storedScores(dir), before);
});

Deno.test("an import is verified and merged, and a bad one changes nothing", async () => {
  await using source = await serve();
  await using target = await serve();
  for (const apples of [1, 3]) await submit(source, finishedMatch(apples), "Source");
  await submit(target, finishedMatch(2), "Target");
  const archive = await exported(source.dir);
  const [good, other] = archive.scores;
  const { dir } = target;
  const load = (json) =>
    snake(["scores", "--import", tempFile("in.json", JSON.stringify(json))], { dir });
  for (
    const [bad, words] of [
      [{ ...archive, scores: [good, { ...other, score: 999 }] }, "score 2: it claims 999"],
      [{ ...archive, scores: [good, { ...other, date: "soon" }] }, "not a date"],
      [{ ...archive, version: 2 }, "newer Snake"],
      [[], "JSON object"],
    ]
  ) {
    const { code, err } = await load(bad);
    assertStringIncludes(err, words);
    assertEquals([code, (await storedScores(dir)).length], [1, 1]);
  }
  for (const _ of [1, 2]) await load(archive);
  assertEquals((await storedScores(dir)).map(({ name }) => name), ["Source", "Target", "Source"]);
});

Deno.test("snake scores keeps its columns aligned and its names as text", async () => {
  await using server = await serve();
  const widths = { "Ada": 3, "小龙": 4, "👨‍👩‍👧‍👦🇫🇷": 4, "e\u0301": 1, "\x1b[31m<b>": 8 };
  for (const [index, name] of Object.keys(widths).entries()) {
    await submit(server, finishedMatch(5 - index), name);
  }
  const { out } = await snake(["scores"], { dir: server.dir });
  const lines = out.trimEnd().split("\n").slice(2);
  assert(!out.includes("\x1b"));
  const columns = Object.entries(widths).map(([name, width], row) =>
    lines[row].indexOf("normal") - name.length + width
  );
  assertEquals(new Set(columns).size, 1, out);
});
