import { assert, assertEquals, assertMatch } from "@std/assert";
import { join } from "@std/path";
import { StallWatch } from "../../model/players/autopilot/solve.ts";
import { pairsInRounds, roundsOf } from "../../server/contest/fixtures.ts";
import { botThat, mockBattlesnake } from "../support/bots.ts";
import { eventually, sleep, snake, spawn, tempDir, tempFile } from "../support/processes.ts";

const arena = async (...args) => {
  const { code, out, err } = await snake(["arena", ...args, "--json"]);
  assertEquals(code, 0, err);
  return { ...JSON.parse(out), err };
};

Deno.test("under its own rules a Battlesnake server gets whole settings, true latency, and one game at a time", async () => {
  let open = 0;
  let most = 0;
  await using bot = mockBattlesnake((path, body) => {
    if (path === "/start") most = Math.max(most, ++open);
    if (path === "/end") open--;
    return path === "/move" && body.turn === 0 ? sleep(30).then(() => undefined) : undefined;
  });
  const { err } = await arena(
    `me=${bot.url}`,
    "easy",
    "medium",
    "--rules",
    "battlesnake-royale",
    "--games",
    "2",
    "--jobs",
    "4",
  );
  const [first, second] = bot.calls.filter(({ path }) => path === "/move").map(({ body }) => body);
  assertEquals([most, open, err, first.game.ruleset.name, first.board.width], [
    1,
    0,
    "",
    "royale",
    11,
  ]);
  assertEquals(
    Object.keys(first.game.ruleset.settings).sort().join(),
    "foodSpawnChance,hazardDamagePerTurn,hazardMap,hazardMapAuthor,minimumFood,royale,squad",
  );
  assertEquals([first.you.name, first.you.body, first.you.length, second.you.health], [
    "me",
    Array(3).fill(first.you.head),
    3,
    99,
  ]);
  assert(Number(second.you.latency) >= 25);
  assertMatch(
    (await arena(bot.url, "easy", "--games", "2")).err,
    /^[^\n]*--rules battlesnake\.\n$/,
  );
});

Deno.test("a forfeit is stored in the replay, the others play on, and the dead are not asked", async () => {
  const dir = tempDir();
  const quitter = botThat("if (state.tick === 2) Deno.exit(3); say(safe);");
  const honest = botThat(
    'if (state.snakes[state.you].cause || !state.hazards || !state.snakes[0].health && !state.snakes[0].cause) Deno.exit(1); say("N");',
  );
  const { standings } = await arena(
    `q=${quitter}`,
    `h=${honest}`,
    "medium",
    "hard",
    "--rules",
    "battlesnake",
    "--seats",
    "4",
    "--games",
    "1",
    "--replays",
    dir,
  );
  assertEquals(standings.map(({ played }) => played), [4, 4, 4, 4]);
  assertEquals([
    standings.find(({ name }) => name === "h").faults,
    standings.reduce((sum, { points }) => sum + points, 0).toFixed(3),
  ], [0, "8.000"]);
  const [file] = [...Deno.readDirSync(dir)].map(({ name }) => name).filter((name) =>
    name.includes("-vs-")
  );
  assertMatch(
    (await snake(["replay", join(dir, file)])).out,
    /(medium|hard) won.*q forfeited at step 2: it exited with code 3/s,
  );
});

Deno.test("every bot gets each seat as often, and any two meet about as often", () => {
  for (const [bots, seats] of [[3, 3], [5, 4], [9, 8], [12, 3], [30, 4]]) {
    const games = roundsOf(bots, seats, 10, 1).flat();
    const count = (test) => games.filter(({ seats }) => test(seats)).length;
    const sittings = Array.from(
      { length: bots * seats },
      (_, i) => count((one) => one[i % seats] === Math.floor(i / seats)),
    );
    const meetings = pairsInRounds(bots).map((pair) =>
      count((one) => pair.every((bot) => one.includes(bot)))
    );
    assertEquals(new Set(sittings).size, 1);
    assert(
      Math.max(...meetings) - Math.min(...meetings) <= 2 && Math.min(...meetings) >= 9,
      `${bots}, ${seats}: ${new Set(meetings).values().toArray()}`,
    );
  }
});

Deno.test("after a twist has turned a head, its heading is where straight on leads", async () => {
  const level = tempFile("level.txt", "9 5 start=1,2,E");
  const { out } = await snake([
    "test",
    level,
    "--twists",
    "twin",
    "--apples",
    "20",
    "--seed",
    "2",
    "--moves",
    "..",
    "--json",
  ]);
  const [, turned, next] = out.trim().split("\n").map((line) => JSON.parse(line).snakes[0]);
  const [x, y] = turned.body[0];
  assertEquals([x, turned.heading === "W", next.cause], [0, false, null], `${y}`);
});

Deno.test("a duel has not stalled while its second seat eats", () => {
  const match = { steps: 0, game: { room: 10, snakes: [{ apples: 0 }, { apples: 0 }] } };
  const watch = new StallWatch(match);
  for (; match.steps < 9000; match.steps += 100, match.game.snakes[1].apples++) {
    assert(!watch.hasStalled());
  }
});

Deno.test("a game that Ctrl+C breaks off is ended for its server", {
  ignore: Deno.build.os === "windows",
}, async () => {
  await using bot = mockBattlesnake((path) => path === "/move" ? sleep(100) : undefined);
  const child = spawn(["arena", bot.url, "hard", "--rules", "battlesnake"]);
  await eventually(() => bot.calls.some(({ path }) => path === "/move"));
  child.kill("SIGINT");
  assertEquals((await child.output()).code, 130);
  assertEquals(bot.calls.map(({ path }) => path).filter((path) => path !== "/move"), [
    "/",
    "/start",
    "/end",
  ]);
});

Deno.test("a lone constrictor that covers the board has won", async () => {
  const { out } = await snake([
    "solve",
    "4x4",
    "--rules",
    "battlesnake-constrictor",
    "--games",
    "20",
    "--json",
  ]);
  const full = JSON.parse(out).results.filter(({ filled }) => filled === 1);
  assertEquals(new Set(full.map(({ ending }) => ending)), new Set(["won"]));
});

Deno.test("a server is treated as the official tool treats it", async () => {
  await using bot = mockBattlesnake((path, body) => {
    if (path === "/") return new Response("", { status: 500 });
    if (path === "/start") return sleep(400).then(() => undefined);
    if (path === "/move" && body.turn === 1) return Response.json({ move: "UP" });
  });
  const url = `${bot.url.replace("127.0.0.1", "0.0.0.0")}/?key=1`;
  const { err } = await arena(`me=${url}`, "easy", "--rules", "battlesnake", "--games", "1");
  assertMatch(err, /GET \/.*500/);
  const moves = bot.calls.filter(({ path }) => path === "/move");
  assert(Number(moves[1].body.you.latency) < 400);
  assertEquals(moves[0].body.game.ruleset.settings.royale.shrinkEveryNTurns, 25);
  assertEquals(new Set(bot.calls.map(({ query }) => query)), new Set(["?key=1"]));
});

Deno.test("a dropped connection and a move in capitals each repeat the last move", async () => {
  await using bot = mockBattlesnake((path, body) => {
    if (path !== "/move") return;
    if (body.turn === 1) {
      return new Response(new ReadableStream({ pull: (stream) => stream.error() }));
    }
    if (body.turn === 2) return Response.json({ move: "UP" });
  });
  const { games: [{ snakes: [me] }] } = await arena(
    `me=${bot.url}`,
    "easy",
    "--rules",
    "battlesnake-wrapped",
    "--games",
    "1",
  );
  assertEquals([me.faults, me.cause === "forfeit"], [2, false]);
});

Deno.test("replay --bot sends a server a whole game, and prints what it sent", async () => {
  await using bot = mockBattlesnake();
  const dir = tempDir();
  await arena("hard", "easy", "--rules", "battlesnake", "--games", "1", "--replays", dir);
  const { out, err } = await snake([
    "replay",
    join(dir, "1-hard-vs-easy.json"),
    "--step",
    "3",
    "--as",
    "hard",
    "--bot",
    bot.url,
  ]);
  assertEquals(bot.calls.map(({ path, body }) => [path, body?.turn]), [
    ["/", undefined],
    ["/start", 0],
    ["/move", 3],
    ["/end", 3],
  ]);
  assertEquals(JSON.parse(out.split("\n")[0]), bot.calls[2].body);
  assertMatch(err, /^curl .*\/move'?$/m);
});
