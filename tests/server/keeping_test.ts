// What a player has made is kept, or they are told.
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import { ROOT } from "../../server/build/tools.ts";
import sample from "../fixtures/format-2-rules-4/data.json" with { type: "json" };
import { finishedMatch, sprinted, storedAt, submission } from "../support/games.ts";
import { serve, snake } from "../support/processes.ts";
import { listedScores, storesTest } from "../support/stores.ts";
import { assertHolds } from "../support/shapes.ts";

const NOTHING = {
  ...sample,
  scores: [],
  unlisted: [],
  levels: [],
  removedLevels: [],
  games: [],
  puzzles: [],
  drafts: [],
  settings: {},
  progress: {},
  names: [],
};

function gameOn(mark, seed, score, status = "left") {
  const document = storedAt(finishedMatch(1, { seed }), 4);
  return {
    mark,
    branch: mark,
    date: "2026-03-14T12:00:00Z",
    mode: "classic",
    level: "box",
    score,
    status,
    document,
  };
}

const imported = async (server, data) =>
  (await server.call("POST", "/api/data", { ...NOTHING, ...data })).body.message;

storesTest(
  "every save that replaces a level keeps a version that can be restored",
  async (server) => {
    const save = async (text, seen) =>
      (await server.call("PUT", "/api/saved-levels", { text, seen })).body;
    const first = await save("9 9 name=mine\n", 0);
    await save("8 8 name=mine\n", first.revision);
    const [version] = (await server.call("GET", "/api/saved-levels")).body.removed;
    assertEquals(
      (await server.call("POST", `/api/saved-levels/removed/${version.id}`)).body.text,
      first.text,
    );
  },
);

storesTest(
  "an import removes nothing that the folder had, and says what it left out",
  async (server) => {
    const scoreOn = (seed, apples) => {
      const match = finishedMatch(apples, { seed });
      return { ...submission(match, `P${seed}`), score: match.score, date: "2026-03-14T12:00:00Z" };
    };
    const draft = (id) => ({
      id,
      serial: 1,
      isClean: true,
      date: "2026-03-14T12:00:00Z",
      document: { version: 2, text: id },
    });
    const many = (amount, make) => Array.from({ length: amount }, (_, index) => make(index));
    await imported(server, {
      games: [gameOn("mine", 99, 1, "open")],
      scores: [scoreOn(99, 1)],
      drafts: [draft("mine")],
      names: ["Me"],
    });
    const before = (await server.call("GET", "/api/data")).body;
    const message = await imported(server, {
      games: many(20, (index) => gameOn(`other${index}`, index, 100 + index)),
      scores: many(11, (index) => scoreOn(index, 5)),
      drafts: many(12, (index) => draft(`other${index}`)),
      names: many(30, (index) => `N${index}`),
    });
    const after = (await server.call("GET", "/api/data")).body;
    for (const kind of ["games", "scores", "drafts", "names"]) {
      assert(
        after[kind].map((one) => JSON.stringify(one)).includes(JSON.stringify(before[kind][0])),
        kind,
      );
    }
    assertMatch(
      message,
      /Left out: 1 score .* 1 score of yours.*Left out: 1 unfinished game.*the names N29/,
    );
    assert(!after.games.some(({ mark }) => mark === "other0"));
  },
);

storesTest(
  "an import brings its names to a folder in which a name was declined later",
  async (server) => {
    await server.call("PUT", "/api/player", { name: "Player" });
    await server.call("PATCH", "/api/settings", { changes: { theme: "lcd" } });
    assertMatch(
      await imported(server, { names: ["Ann", "Bo"], settings: { theme: "dark" } }),
      /Left out.*theme/,
    );
    assertEquals((await server.call("GET", "/api/player")).body, {
      name: "Ann",
      recent: ["Ann", "Player", "Bo"],
    });
  },
);

storesTest("a renamed Sprint has its new name in the table of every target", async (server) => {
  await server.call("POST", "/api/scores", {
    ...submission(sprinted(25, { seed: 2 }), "Other"),
    mark: "other",
  });
  const { table, id } =
    (await server.call("POST", "/api/scores", { ...submission(sprinted(100), "Old"), mark: "run" }))
      .body;
  await server.call("PATCH", `/api/scores/${table.id}/${id}`, { name: "New" });
  assertEquals((await listedScores(server)).map(({ name }) => name).sort(), [
    "New",
    "New",
    "New",
    "Other",
  ]);
});

Deno.test("a contest's server stores nothing, and answers so that a page keeps the write", async () => {
  await using server = await serve([join(ROOT, "tests", "fixtures", "contest-1", "folder")]);
  assertEquals((await server.call("PUT", "/api/saved-levels", { text: "9 9 name=a" })).status, 503);
});

/** A value with each of its parts in turn replaced. Of a list, only the first item is. */
function* spoilt(value, part) {
  yield part;
  if (typeof value !== "object" || value === null) return;
  for (const key of Array.isArray(value) ? ["0"] : Object.keys(value)) {
    for (const inner of spoilt(value[key], part)) {
      yield Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: inner });
    }
  }
}

Deno.test("no field of any request can be made a fault of the server's, or of the page that it then renders", async () => {
  await using server = await serve();
  const small = Object.fromEntries(
    Object.entries(sample).map((
      [key, value],
    ) => [key, Array.isArray(value) ? value.slice(0, 1) : value]),
  );
  const { replay } = submission(finishedMatch(1));
  const bodies = {
    "POST /api/data": small,
    "POST /api/scores": { replay, name: "A", mark: "m" },
    "POST /api/puzzles": sample.puzzles[0],
    "PUT /api/games/m": sample.games[0],
    "PUT /api/drafts/d": { ...sample.drafts[0], replaces: { id: "e", serial: 1 } },
    "PATCH /api/settings": { changes: sample.settings, at: Date.now() },
    "PUT /api/player": { name: "A", at: 1 },
    "PUT /api/saved-levels": { text: "9 9", seen: 0 },
    "POST /api/launches": { level: "9 9", seed: 1, variant: { twists: ["keys"], apples: 2 } },
  };
  for (const [route, body] of Object.entries(bodies)) {
    for (const sent of spoilt(body, { toString: 1, valueOf: 1 })) {
      const { status, body: answer } = await server.call(...route.split(" "), sent);
      assert(status < 500, `${route}: ${answer.error}`);
      if (status !== 200 || !route.includes("settings")) continue;
      const page = await fetch(server.url);
      assertEquals(page.status, 200, await page.text());
    }
  }
});

Deno.test("a puzzle's checker counts the moves that were refused, and those left over", async () => {
  const { out, err } = await snake([
    "test",
    "First Bite",
    "--moves",
    "WWSSNNEESSNNNNEEEE",
    "--json",
  ]);
  assertHolds(JSON.parse(out.trim().split("\n").at(-1)), {
    status: "won",
    refused: 4,
    leftOver: 8,
  });
  assertStringIncludes(err, "8 moves left over");
});
