import { assertEquals, assertStringIncludes } from "@std/assert";
import { builtInLevels } from "../../levels/catalog.ts";
import { dailyGame } from "../../levels/daily_games.ts";
import firstPinwheel from "../../levels/retired/pinwheel.txt" with { type: "text" };
import { addDays } from "../../model/base/calendar.ts";
import { dailySetup } from "../../model/matches/modes/daily/rules_1.ts";
import { LookaheadPilot } from "../../model/players/pilots/lookahead_pilot.ts";
import { takenOverAt } from "../../model/replays/rewind.ts";
import { formatReplay } from "../../model/replays/writer.ts";
import {
  campaignRun,
  finishedMatch,
  levelOf,
  matchOf,
  submission,
  worldRun,
} from "../support/games.ts";
import { playLate } from "../support/late_player.ts";
import { snake, tempFile } from "../support/processes.ts";
import { copyData, listedScores, storesTest } from "../support/stores.ts";

const submit = (server, match, mark?) =>
  server.call("POST", "/api/scores", { ...submission(match), mark });

storesTest(
  "a game that was given up is ranked as it stands, and survives an export",
  async (server, another) => {
    const whole = finishedMatch(3);
    const match = takenOverAt(whole.replay(), whole.steps - 1);
    match.givenUp = true;
    assertEquals((await submit(server, match)).status, 400, "it was taken over");
    match.assisted = false;
    assertEquals((await submit(server, match)).body.rank, 1);
    const other = await another();
    await copyData(server, other);
    assertEquals((await listedScores(other))[0].score, whole.score);
    const { out } = await snake(["replay", tempFile("game.json", formatReplay(match.replay()))]);
    assertStringIncludes(out, "Outcome: given up");
  },
);

storesTest("the most apples outlast their place in the top ten", async (server) => {
  const { body: { table } } = await submit(server, finishedMatch(6, { speed: "extra-slow" }));
  const quick = finishedMatch(4, { speed: "turbo" });
  for (let mark = 0; mark < 10; mark++) await submit(server, quick, `${mark}`);
  assertEquals((await server.call("GET", `/api/bests/${table.id},${"0".repeat(24)}`)).body, [
    { score: quick.score, apples: 6 },
    { score: 0, apples: 0 },
  ]);
  assertEquals((await listedScores(server)).filter(({ apples }) => apples === 6), []);
});

storesTest(
  "the Daily counts each try once, and its streak runs on from older rules",
  async (server) => {
    const on = async (day) => (await server.call("GET", `/api/dailies/${day}`)).body;
    const today = playLate(dailyGame("2026-03-14"), 0);
    const old = finishedMatch(1, dailySetup("2026-03-13", builtInLevels()));
    const idle = matchOf(dailyGame("2026-03-14"));
    idle.givenUp = true;
    await submit(server, old);
    await submit(server, playLate(dailyGame("2026-03-11"), 0));
    await submit(
      server,
      finishedMatch(3, { ...dailyGame("2026-03-12"), levels: builtInLevels().slice(0, 1) }),
    );
    await submit(server, idle, "idle");
    const before = await on("2026-03-14");
    assertEquals([before.streak, before.tries, before.days.length], [1, 1, 2]);
    for (let mark = 0; mark < 24; mark++) await submit(server, today, `${mark % 12}`);
    const { streak, tries, days } = await on("2026-03-14");
    assertEquals([streak, tries, days.at(-1).score, days.at(-1).medal], [
      2,
      13,
      today.score,
      "gold",
    ]);
    assertEquals([(await on("2026-03-16")).streak, (await on("2026-04-13")).days.length], [0, 1]);
    assertEquals((await server.call("GET", "/api/dailies/2026-02-30")).status, 404);
  },
);

const dayOn = async (server, day) => (await server.call("GET", `/api/dailies/${day}`)).body;
const DAYS = Array.from({ length: 400 }, (_, index) => addDays("2026-01-01", index));

storesTest(
  "a day's points and apples are those of one game, and its medal is any game's",
  async (server) => {
    const day = DAYS.filter((day) => String(dailyGame(day).variant?.twists) === "bonus")[1];
    // The medium pilot passes the gold by, and this one goes for it.
    const greedy = matchOf(dailyGame(day));
    const pilot = new LookaheadPilot(greedy.game);
    while (!greedy.roundOver && greedy.apples < 30) greedy.step([pilot.next()]);
    const tries = [playLate(dailyGame(day), 0), greedy].flatMap((match) =>
      match.bites.slice(0, 30).map(({ steps }) => takenOverAt(match.replay(), steps))
    );
    const beats = (a, b) => a.score > b.score && a.apples < b.apples;
    const rich = tries.find((a) => tries.some((b) => beats(a, b)));
    const fed = tries.find((b) => beats(rich, b));
    for (const match of [rich, fed]) {
      await submit(server, Object.assign(match, { assisted: false, givenUp: true }));
    }
    const { score, apples, mostApples } = (await dayOn(server, day)).days.at(-1);
    assertEquals([score, apples, mostApples], [rich.score, rich.apples, fed.apples]);
  },
);

storesTest(
  "release 1's game keeps the streak, but is no try at the game that its day has now",
  async (server) => {
    const day = DAYS.find((day) => dailySetup(day, builtInLevels()).levels[0].name === "pinwheel");
    const oldOn = (level) =>
      finishedMatch(1, { ...dailySetup(day, builtInLevels()), levels: [level] });
    assertEquals((await submit(server, oldOn(levelOf("9 9 name=pinwheel")))).body.rank, 1);
    assertEquals((await dayOn(server, day)).streak, 0);
    await submit(server, oldOn(levelOf(firstPinwheel)));
    const { streak, tries, days, today } = await dayOn(server, day);
    assertEquals([streak, tries, days.length, today], [1, 0, 1, undefined]);
  },
);

storesTest("both campaigns keep a top ten", async (server) => {
  for (const run of [campaignRun(1), worldRun(0, 1)]) await submit(server, run);
  assertEquals((await listedScores(server)).map(({ table }) => table), [
    "campaign",
    "campaign · four worlds",
  ]);
});

Deno.test("snake play names what is wrong with a replay file", async () => {
  const { code, err } = await snake([
    "play",
    "--no-open",
    tempFile("cut.json", '{"format":"snake-re'),
  ]);
  assertEquals(code, 1);
  assertStringIncludes(err, "cut.json: this is not valid JSON");
});
