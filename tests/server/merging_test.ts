// What the server makes of writes that arrive late, twice, or from two tabs.
import { assertEquals } from "@std/assert";
import { builtInLevel } from "../../levels/catalog.ts";
import { openInPageApp } from "../../server/in_page/app.ts";
import { campaignRun, finishedMatch, storedAt, submission } from "../support/games.ts";
import { bundled, serve, tempDir, tempFile } from "../support/processes.ts";
import { copyData, inPage, listedScores, storesTest } from "../support/stores.ts";

/** A test with a way to read a route, and to write one. */
function serverTest(name, fn) {
  storesTest(name, (server, another) => {
    const send = (method, path, body) => server.call(method, `/api/${path}`, body);
    return fn({ server, another, send, get: async (path) => (await send("GET", path)).body });
  });
}

Deno.test("two pages that write at once lose nothing", async () => {
  const indexedDB = new IDBFactory();
  const pages = [await inPage(indexedDB), await inPage(indexedDB)];
  const marks = [..."abcdefgh"];
  await Promise.all(marks.flatMap((mark, at) => [
    pages[at % 2].call("POST", "/api/scores", { ...submission(finishedMatch(1), mark), mark }),
    pages[at % 2].call("PATCH", "/api/settings", { changes: { [mark]: 1 }, at: 1 }),
  ]));
  const { body: { scores, settings } } = await pages[0].call("GET", "/api/data");
  assertEquals([scores.map(({ name }) => name).sort(), marks.filter((mark) => settings[mark])], [
    marks,
    marks,
  ]);
});

const RUN = campaignRun(3);
const at = (steps) => storedAt(RUN, steps);

serverTest("progress only rises", async ({ send, get }) => {
  for (const cleared of [32, 1]) await send("PUT", "documents/progress", { version: 1, cleared });
  assertEquals(await get("documents/progress"), { version: 1, cleared: 32 });
});

serverTest(
  "a late change of one setting undoes neither a newer one nor another",
  async ({ send, get }) => {
    for (const [changes, at] of [[{ theme: "lcd" }, 20], [{ theme: "dark", muted: true }, 10]]) {
      await send("PATCH", "settings", { changes, at });
    }
    assertEquals(await get("documents/settings"), { version: 1, theme: "lcd", muted: true });
    // The clock has been set back since the first of these.
    for (const [theme, at] of [["light", Date.now() + 1e9], ["dark", Date.now()]]) {
      await send("PATCH", "settings", { changes: { theme }, at });
    }
    assertEquals((await get("documents/settings")).theme, "dark");
  },
);

serverTest(
  "a game is replaced by itself played on, and never revived once it is over",
  async ({ send, get }) => {
    const put = (document, status = "open") =>
      send("PUT", "games/a", { status, level: "box", score: 1, document });
    const steps = async () =>
      (await get("games")).flatMap(({ document }) => document?.replay.steps ?? []);
    for (const document of [at(20), at(90), at(50)]) await put(document);
    assertEquals(await steps(), [90]);
    const parted = { version: 1, replay: { ...at(3).replay, turns: ["EN"] } };
    await put(parted);
    assertEquals(await steps(), [3, 90]);
    await put(at(RUN.steps), "over");
    await put(at(95));
    assertEquals(await steps(), [3]);
  },
);

serverTest(
  "each mode keeps its twenty best unfinished games, and always the newest",
  async ({ send, get }) => {
    for (const score of [...Array(21).keys()].reverse()) {
      await send("PUT", `games/g${score}`, {
        status: "left",
        level: "box",
        score,
        document: at(5),
      });
    }
    const scores = (await get("games")).map(({ score }) => score);
    assertEquals([scores.length, scores[0], scores.includes(1)], [20, 0, false]);
  },
);

serverTest(
  "documents come back as they were put",
  async ({ send, get }) => {
    for (const name of ["settings", "progress"]) {
      for (const value of [1, 2]) {
        const document = { version: 1, name, value };
        assertEquals((await send("PUT", `documents/${name}`, document)).body, {});
        assertEquals(await get(`documents/${name}`), document);
      }
      await send("DELETE", `documents/${name}`);
      assertEquals(await get(`documents/${name}`), null);
    }
  },
);

serverTest(
  "a stale save of a level is a conflict, and what is replaced can be restored",
  async ({ send, get }) => {
    const text = (width) => `${width} 5 name=a`;
    const { body: first } = await send("PUT", "saved-levels", { text: text(5), seen: 0 });
    const statuses = [];
    for (
      const [width, seen] of [[6, first.revision], [7, first.revision], [7, 0], [6, first.revision]]
    ) {
      statuses.push((await send("PUT", "saved-levels", { text: text(width), seen })).status);
    }
    assertEquals(statuses, [200, 409, 409, 200]);
    assertEquals((await send("PUT", "saved-levels", { text: text(8) })).body.name, "a");
    await send("DELETE", "levels", { name: "A" });
    const { saved, removed } = await get("saved-levels");
    assertEquals([saved, removed.map((one) => one.text)], [[], [text(8), text(6), text(5)]]);
    await send("POST", `saved-levels/removed/${removed[1].id}`);
    assertEquals(await get("levels"), [text(6)]);
  },
);

serverTest(
  "a level with no name keeps its comments when it is given one",
  async ({ send, get }) => {
    await send("PUT", "saved-levels", { text: "# mine\n5 5\n0 0 1 1 corner" });
    assertEquals(await get("levels"), ["# mine\n5 5 name=untitled\n0 0 1 1 corner\n"]);
  },
);

serverTest("a draft is replaced only as far as it was seen", async ({ send, get }) => {
  const put = (id, serial, replaces?) =>
    send("PUT", `drafts/${id}`, {
      serial,
      replaces,
      document: { version: 1, text: `${id}${serial}` },
    });
  const texts = async () => (await get("drafts")).map(({ document }) => document.text);
  for (const args of [["a", 3], ["a", 2], ["b", 1, { id: "a", serial: 2 }]]) await put(...args);
  assertEquals(await texts(), ["b1", "a3"]);
  await put("c", 1, { id: "a", serial: 3 });
  assertEquals(await texts(), ["c1", "b1"]);
});

serverTest(
  "the same moves are one row for each mark, in an export too",
  async ({ send, server, another }) => {
    for (const mark of ["a", "b", "a", undefined, undefined]) {
      await send("POST", "scores", { ...submission(finishedMatch(1), `${mark}`), mark });
    }
    const other = await another();
    await copyData(server, other);
    for (const one of [server, other]) {
      assertEquals((await listedScores(one)).map(({ name }) => name), ["a", "b", "undefined"]);
    }
  },
);

serverTest("a late rename does not replace a newer name", async ({ send, get }) => {
  const { body: { table, id } } = await send("POST", "scores", submission(finishedMatch(1)));
  for (const [name, at] of [["Ada", 20], ["A", 10]]) {
    await send("PATCH", `scores/${table.id}/${id}`, { name, at });
  }
  await send("POST", "scores", submission(finishedMatch(2)));
  assertEquals((await get(`tables/${table.id}`)).rows.map(({ name }) => name), ["Ada", "Ada"]);
});

serverTest(
  "scoring on a copy of box, first or later, leaves box its title",
  async ({ send, get }) => {
    for (const [index, name] of ["my box", "box", "other"].entries()) {
      await send(
        "POST",
        "scores",
        submission(finishedMatch(index + 1, { levels: [{ ...builtInLevel("box"), name }] })),
      );
      assertEquals([...await get("tables"), ...await get("scores")].map(({ title }) => title), [
        "box",
        "box",
      ]);
    }
  },
);

Deno.test("one save under a clock that is ten years ahead dates no later one", async () => {
  const dir = tempDir();
  const ahead = tempFile("ahead.js", "const { now } = Date; Date.now = () => now() + 3e11;");
  const dates = [];
  for (const [id, program] of [["a", bundled(`--preload=${ahead}`)], ["b", bundled()]]) {
    await using server = await serve([], { dir, program });
    await server.call("PUT", `/api/drafts/${id}`, { serial: 1, document: { version: 1 } });
    await server.call("PUT", `/api/games/${id}`, {
      status: "open",
      level: "box",
      score: 0,
      document: storedAt(finishedMatch(1), 1),
    });
    await server.call("PUT", "/api/saved-levels", { text: `5 5 name=${id}` });
    await server.call("DELETE", "/api/levels", { name: id });
    const get = async (path) => (await server.call("GET", `/api/${path}`)).body;
    if (id === "b") {
      dates.push(
        (await get("drafts"))[0],
        (await get("games"))[0],
        (await get("saved-levels")).removed[0],
      );
    }
  }
  assertEquals(dates.map(({ date }) => Date.parse(date) <= Date.now()), [true, true, true]);
});

Deno.test("a newer page opens an older one's storage whole, and an older one keeps out", async () => {
  const indexedDB = new IDBFactory();
  const page = await inPage(indexedDB);
  await page.call("POST", "/api/scores", submission(finishedMatch(1), "Ada"));
  const open = indexedDB.open.bind(indexedDB);
  indexedDB.open = (name, version) => open(name, version + 1);
  assertEquals((await listedScores(await inPage(indexedDB))).map(({ name }) => name), ["Ada"]);
  indexedDB.open = open;
  assertEquals((await openInPageApp("")).boot.isTemporary, true);
});
