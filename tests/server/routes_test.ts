import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import * as fc from "fast-check";
import { finishedMatch, matchOf, submission } from "../support/games.ts";
import { serve } from "../support/processes.ts";
import { storesTest } from "../support/stores.ts";

/** Sends a request exactly as written, which `fetch` would not. Returns the answer's head. */
async function raw(server, line, headers, body = "") {
  using connection = await Deno.connect({ hostname: "127.0.0.1", port: server.port });
  const all = { host: `127.0.0.1:${server.port}`, "content-length": body.length, ...headers };
  const head = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`).join("");
  await connection.write(new TextEncoder().encode(`${line} HTTP/1.1\r\n${head}\r\n${body}`));
  const buffer = new Uint8Array(4096);
  const read = await connection.read(buffer);
  return new TextDecoder().decode(buffer.subarray(0, read)).split("\r\n\r\n")[0];
}

Deno.test("other pages can neither read nor change anything", async () => {
  await using server = await serve();
  const json = { "content-type": "application/json" };
  const origin = "http://other.example";
  for (
    const [status, line, headers, body] of [
      [200, "GET /api/scores", { host: `localhost:${server.port}` }],
      [403, "GET /api/scores", { host: "other.example" }],
      [403, "GET /", { host: "127.0.0.1.other.example" }],
      [403, "GET /api/scores", { origin }],
      [403, "GET /api/scores", { origin: "null" }],
      [403, "GET /api/scores", { origin: "http://127.0.0.1:1" }],
      [403, "GET /assets/client.js", { "sec-fetch-site": "cross-site" }],
      [403, "OPTIONS /api/scores", { origin }],
      [403, "POST /api/quit", { ...json, origin }, "{}"],
      [415, "POST /api/quit", { "content-type": "text/plain" }, "{}"],
      [415, "POST /api/quit", {}],
      [413, "POST /api/scores", { ...json, "content-length": 9_000_000 }],
      [404, "GET /assets/..%2F..%2Fdeno.json", {}],
      [404, "GET /assets/__proto__", {}],
      [404, "GET /api/documents/last-name", {}],
    ]
  ) {
    const head = await raw(server, line, headers, body);
    assertStringIncludes(head.split("\r\n")[0], ` ${status} `);
    assert(!/access-control/i.test(head));
  }
  const page = await fetch(server.url);
  const policy = page.headers.get("content-security-policy");
  assert(policy.includes("default-src 'self'") && !policy.includes("unsafe"));
  assert(!/<script(?![^>]* src=)| style=/.test(await page.text()));
});

Deno.test("a body that is no object, or has a field of the wrong kind, gets a 400", async () => {
  await using server = await serve();
  const game = submission(finishedMatch(1));
  const document = { version: 1, replay: game.replay };
  const { body: { table, id } } = await server.call("POST", "/api/scores", game);
  for (
    const [route, good] of Object.entries({
      "POST /api/scores": { ...game, name: "a", mark: "a" },
      [`PATCH /api/scores/${table.id}/${id}`]: { name: "a", at: 1 },
      "PUT /api/saved-levels": { text: "9 9 name=a", seen: 0 },
      "DELETE /api/levels": { name: "b" },
      "PUT /api/documents/settings": { version: 1 },
      "PUT /api/games/a": { status: "open", level: "box", score: 0, document },
      "PUT /api/drafts/a": { serial: 1, document: { version: 1 } },
      "DELETE /api/drafts/a": { serial: 1 },
      "PATCH /api/settings": { changes: {}, at: 1 },
      "POST /api/launches": { level: "9 9", seed: 1 },
      "POST /api/tabs": { id: "a" },
    })
  ) {
    const statusOf = async (body) => (await server.call(...route.split(" "), body)).status;
    const wrong = Object.keys(good).flatMap((key) =>
      [true, [1], -1.5].map((value) => ({ ...good, [key]: value }))
    );
    for (const body of ["", "{", "null", "7", "[]", ...wrong]) {
      assertEquals(await statusOf(body), 400, `${route} ${JSON.stringify(body)}`);
    }
    assertEquals(await statusOf(good), 200, route);
  }
});

Deno.test("no body, however odd, gets a 500", async () => {
  await using server = await serve();
  const keys = fc.constantFrom(
    "replay",
    "name",
    "text",
    "version",
    "level",
    "seed",
    "id",
    "mark",
    "at",
    "seen",
    "changes",
    "document",
    "serial",
  );
  const bodies = await fc.sample(
    fc.oneof(fc.string(), fc.json(), fc.dictionary(keys, fc.jsonValue()).map(JSON.stringify)),
    { seed: 1, numRuns: 60 },
  );
  const score = `/api/scores/${"a".repeat(24)}/${"b".repeat(24)}`;
  for (
    const route of [
      "POST /api/scores",
      `PATCH ${score}`,
      "DELETE /api/levels",
      "PUT /api/documents/settings",
      "PUT /api/saved-levels",
      "PUT /api/games/a",
      "PUT /api/drafts/a",
      "DELETE /api/drafts/a",
      "PATCH /api/settings",
      "POST /api/launches",
      "POST /api/tabs",
    ]
  ) {
    for (const body of bodies) {
      assert((await server.call(...route.split(" "), body)).status < 500, `${route} ${body}`);
    }
  }
  const odd = { version: 1, level: "\ufb2c".repeat(9999), theme: { toString: 1 }, keys: 3 };
  await server.call("PUT", "/api/documents/settings", odd);
  assertStringIncludes(await (await fetch(server.url)).text(), 'data-theme="system"');
});

storesTest("an unfinished, assisted or overlong game is refused", async (server) => {
  const { replay } = submission(finishedMatch(1));
  for (
    const [sent, words] of [
      [submission(matchOf()).replay, "not finished"],
      [{ ...replay, assisted: true }, "not ranked"],
      [{ ...replay, steps: 1e9 }, "5,000,000"],
    ]
  ) {
    const { status, body } = await server.call("POST", "/api/scores", { replay: sent });
    assertEquals(status, 400);
    assertStringIncludes(body.error, words);
  }
});

Deno.test("settings nested 5,000 deep are refused, and the page still opens", async () => {
  await using server = await serve();
  const deep = `{"version":1,"a":${"[".repeat(5000)}${"]".repeat(5000)}}`;
  const { status, body } = await server.call("PUT", "/api/documents/settings", deep);
  assertEquals([status, body.error], [400, "request: its JSON is nested over 100 deep."]);
  assertStringIncludes(await (await fetch(server.url)).text(), "<canvas");
});

Deno.test("other requests are answered while a replay of 5 MB is checked", async () => {
  await using server = await serve();
  const turns = ["ESWN".repeat(1_249_990)];
  const steps = turns[0].length + 10;
  // The wall that the snake ends on is ten steps north.
  const replay = {
    ...submission(matchOf()).replay,
    levels: ["600 600 start=4,10,N\n0 0 8 0"],
    turns,
    steps,
  };
  let answers = 0;
  let result;
  server.call("POST", "/api/scores", { replay }).then((answer) => result = answer);
  for (; !result; answers++) await server.call("GET", "/api/ping");
  assertEquals(result.status, 200, result.body.error);
  assert(answers > 20, `${answers} answers`);
});

Deno.test("a level can't be saved under a name that means something else to a command", async () => {
  await using server = await serve();
  for (const name of ["5×5", "5X5", "-5x5", "BOX", "levels/box.txt"]) {
    const { status, body } = await server.call("PUT", "/api/saved-levels", {
      text: `9 9 name="${name}"`,
    });
    assertEquals(status, 400);
    assertStringIncludes(body.error, "already means");
  }
});
