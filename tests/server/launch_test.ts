import { assert, assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import { DEFAULT_PORT } from "../../server/api/protocol.ts";
import { mockBattlesnake } from "../support/bots.ts";
import { eventually, mockBrowser, serve, sleep, snake } from "../support/processes.ts";

const posix = { ignore: Deno.build.os === "windows" };

Deno.test(
  "a launch opens the browser, and a second opens the game that is running",
  posix,
  async () => {
    const { PATH, opened } = mockBrowser();
    const env = { PATH, LD_LIBRARY_PATH: "/nowhere" };
    await using server = await serve([], { env, opens: true });
    await eventually(() => opened().length === 1);
    const again = await snake([], { dir: server.dir, env });
    assertEquals([again.code, again.out, opened()], [0, `${server.url}\n`, [
      server.url,
      server.url,
    ]]);
    const { out } = await snake(["play", "7x5", "--no-open"], { dir: server.dir });
    assertStringIncludes(await (await fetch(out.trim())).text(), "7x5, 7 by 5");
  },
);

Deno.test("with no browser it prints the URL and keeps serving, until Ctrl+C", posix, async () => {
  await using server = await serve([], { opens: true, env: { SNAKE_IDLE_SECONDS: "0.05" } });
  await server.call("POST", "/api/tabs", { id: "a", open: false });
  await sleep(400);
  assertEquals((await server.call("GET", "/api/ping")).body.app, "snake");
  const { code, err } = await server.stop("SIGINT");
  assertEquals([code, err], [
    0,
    `snake: no browser could be opened. Open ${server.url} yourself.\n`,
  ]);
});

Deno.test(
  "a server that opened the browser exits after its last tab, never under a silent one",
  posix,
  async () => {
    const { PATH } = mockBrowser();
    await using server = await serve([], { opens: true, env: { PATH, SNAKE_IDLE_SECONDS: "0.2" } });
    for (const [id, open] of [["a", true], ["b", true], ["a", false]]) {
      await server.call("POST", "/api/tabs", { id, open });
    }
    await sleep(800);
    assertEquals((await server.call("POST", "/api/tabs", { id: "b", open: false })).status, 200);
    assertEquals((await server.ended()).code, 0);
  },
);

Deno.test("a taken default port moves to a free one; a taken --port is an error", async () => {
  await using first = await serve([], { port: null });
  await using second = await serve([], { port: null });
  assertNotEquals(second.port, DEFAULT_PORT);
  const { code, err } = await snake(["play", "--port", `${first.port}`]);
  assertEquals(code, 1);
  assertStringIncludes(err, `port ${first.port} is already in use`);
});

Deno.test("a launch after a crash starts a new server", async () => {
  await using crashed = await serve();
  await crashed.stop("SIGKILL");
  await using server = await serve([], { dir: crashed.dir, port: null });
  assert((await server.call("GET", "/api/ping")).body.instance);
});

Deno.test("DENO_SERVE_ADDRESS can't move the server", async () => {
  await using other = await serve();
  await using server = await serve([], {
    env: { DENO_SERVE_ADDRESS: `tcp:127.0.0.1:${other.port}` },
  });
  assertNotEquals(server.port, other.port);
});

Deno.test("one launch's --slow does not stick for the next", async () => {
  await using server = await serve(["--slow"]);
  const { out } = await snake(["play", "--no-open"], { dir: server.dir });
  const showsSlow = async (url) => (await (await fetch(url)).text()).includes(">Extra-slow<");
  assertEquals([await showsSlow(server.url), await showsSlow(out.trim())], [true, false]);
});

Deno.test("a second launch finds the game although a proxy is set", async () => {
  await using server = await serve();
  await using proxy = mockBattlesnake();
  const env = { HTTP_PROXY: proxy.url, http_proxy: proxy.url, NO_PROXY: "example.com" };
  const { out } = await snake(["play", "--no-open"], { dir: server.dir, env });
  assertEquals([out, proxy.calls], [`${server.url}\n`, []]);
});
