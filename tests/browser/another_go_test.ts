import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { dailyGame } from "../../levels/daily_games.ts";
import { openLevel } from "../../model/levels/level.ts";
import { formatReplay } from "../../model/replays/writer.ts";
import {
  assertAccessible,
  browserTest,
  button,
  drop,
  perform,
  phaseOf,
  runUntil,
  stat,
  storedGame,
  titleOf,
} from "../support/browser.ts";
import { finishedMatch, stagePlayed, submission, worldRun } from "../support/games.ts";
import { playLate } from "../support/late_player.ts";
import { eventually, serve, storedScores, tempFile } from "../support/processes.ts";

const MATCH = finishedMatch(2);
const RIVAL = finishedMatch(4, { seed: 7, speed: "fast" });
const withRival = {
  frozen: true,
  before: ({ server }) => server.call("POST", "/api/scores", submission(RIVAL, "Bo")),
};
const tools = (page) =>
  page.locator(".tools > :not(.player)").allTextContents().then((all) => all.join(""));

browserTest(
  "R restarts at once, and the game given up is ranked with no window",
  { frozen: true },
  async ({ page, server }) => {
    await perform(page, MATCH, { to: MATCH.steps - 1 });
    assertEquals([await stat(page, "Apples"), await stat(page, "Time")], [
      "2",
      `0:0${Math.floor((MATCH.steps - 1) * 0.115)}`,
    ]);
    await page.keyboard.press("r");
    assertEquals([await phaseOf(page), await stat(page, "Score")], ["ready", "0"]);
    await eventually(async () => await stat(page, "Best") === `${MATCH.score}`);
    await page.clock.runFor(3000);
    assertEquals(await page.locator("dialog, .result").count(), 0);
    assertEquals((await storedScores(server.dir)).length, 1);
    assertEquals(await server.latest("resume"), null);
  },
);

browserTest("the crash comes first, and then one result that leaves it in view", {
  frozen: true,
  context: { viewport: { width: 1366, height: 768 } },
}, async ({ page }) => {
  await perform(page, MATCH);
  await page.clock.runFor(500);
  assertEquals([await phaseOf(page), await page.locator("dialog, .card").count()], ["over", 0]);
  await runUntil(page, ".place input");
  assertMatch(
    await page.locator(".result").textContent(),
    /New best!Game overYou hit a wall.*11 more apples for bronze/,
  );
  const [window, board] = [
    await page.locator(".card").boundingBox(),
    await page.locator(".board").boundingBox(),
  ];
  const x = board.x + board.width / 2 +
    (MATCH.game.snakes[0].head % 20 - 9.5) * Math.floor((board.height - 10) / 20);
  const y = board.y + board.height / 2 +
    (Math.floor(MATCH.game.snakes[0].head / 20) - 9.5) * Math.floor((board.height - 10) / 20);
  assert(
    x < window.x || x > window.x + window.width || y < window.y || y > window.y + window.height,
  );
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save picture").click(),
  ]);
  const png = new DataView((await Deno.readFile(await download.path())).buffer);
  assertEquals([png.getUint32(0), png.getUint32(16), png.getUint32(20)], [0x89504e47, 824, 824]);
});

browserTest(
  "B races the best score on its seed and speed, and the ghost outlasts a reload",
  withRival,
  async ({ page, server }) => {
    await eventually(async () => await stat(page, "Best") !== "0");
    await page.keyboard.press("b");
    await page.getByText("Racing a ghost").waitFor();
    await assertAccessible(page, "a race");
    await perform(page, RIVAL, { stepMs: 80, to: RIVAL.steps - 1 });
    assertEquals([await tools(page), await stat(page, "Score")], [
      "Neck and neck",
      `${RIVAL.score}`,
    ]);
    await page.keyboard.press("p");
    await storedGame(server, RIVAL.steps - 1);
    await page.reload();
    await page.getByText("Neck and neck").waitFor();
    await page.keyboard.press("r");
    await button(page, "Stop racing").click();
    await button(page, "Turbo").waitFor();
    await eventually(async () => (await storedScores(server.dir)).length === 2);
  },
);

browserTest(
  "after a death, U goes back three seconds to a game that is not ranked",
  withRival,
  async ({ page, server }) => {
    const match = finishedMatch(3);
    await perform(page, match);
    await page.clock.runFor(200);
    await page.keyboard.press("u");
    assertEquals([await phaseOf(page), await tools(page)], [
      "countdown",
      "Not ranked: you took over.",
    ]);
    assertEquals((await storedGame(server, match.steps - 27)).assisted, true);
    await runUntil(page, ".card .result");
    assertStringIncludes(await page.locator(".result").textContent(), "Not ranked");
    assertEquals((await storedScores(server.dir)).length, 2);
  },
);

browserTest("snake play opens a replay, which can be taken over at any step", {
  frozen: true,
  args: [tempFile("friend.json", formatReplay(RIVAL.replay()))],
}, async ({ page, server }) => {
  await page.getByLabel("Step").fill("9");
  await button(page, /^Take over/).click();
  assertEquals((await storedGame(server, 9)).seed, 7);
  await page.reload();
  await button(page, /^Resume/).waitFor();
  assertEquals(await tools(page), "Not ranked: you took over.");
});

browserTest("a friend's replay opens no levels, and fills in no day of the streak", {
  frozen: true,
}, async ({ page, server }) => {
  const run = worldRun(7, 1);
  const day = playLate(dailyGame("2026-03-13"), 30);
  await drop(page, "run.json", formatReplay(run.replay()));
  await button(page, /^Race/).click();
  assertEquals(await titleOf(page), "Level 8: smile");
  await perform(page, stagePlayed(7));
  await page.getByRole("heading", { name: "Garden cleared!" }).waitFor();
  assertEquals(await stat(page, "Lives"), "6");
  await page.keyboard.press("r");
  assertEquals(await phaseOf(page), "paused");
  await drop(page, "run.json", formatReplay(run.replay()));
  await button(page, /^Take over/).click();
  await page.keyboard.press("r");
  await page.getByText("Not ranked: begun on level 8.").waitFor();
  await page.keyboard.press("Enter");
  await runUntil(page, "[data-phase=between]", 500);
  await drop(page, "day.json", formatReplay(day.replay()));
  await button(page, /^Race B/).click();
  assertStringIncludes(await tools(page), "Not ranked");
  assertEquals((await server.call("GET", "/api/documents/progress")).body, null);
});

browserTest("with the server stopped, a worse score than one that waits is no new best", {
  frozen: true,
}, async ({ page, server }) => {
  await page.waitForLoadState("networkidle");
  await server.stop();
  for (const [match, isBest] of [[MATCH, 1], [finishedMatch(1), 0]]) {
    await perform(page, match);
    await runUntil(page, ".result");
    assertEquals([await page.locator(".new-best").count(), await stat(page, "Best")], [
      isBest,
      `${MATCH.score}`,
    ]);
    await page.keyboard.press("r");
  }
});

browserTest("a tab that showed one replay shows the next, though the files are the same size", {
  frozen: true,
  args: [
    tempFile(
      "a.json",
      formatReplay({
        ...RIVAL.replay(),
        steps: 21,
        turns: [[]],
        setup: { ...RIVAL.setup, levels: [openLevel(70, 70)] },
      }),
    ),
  ],
}, async ({ page, server }) => {
  await page.getByText("/ 21").waitFor();
  await server.stop();
  const next = formatReplay({
    ...RIVAL.replay(),
    steps: 22,
    turns: [[]],
    setup: { ...RIVAL.setup, levels: [openLevel(70, 70)] },
  });
  await using again = await serve([tempFile("b.json", next)], { port: server.port });
  await page.goto(again.url);
  await page.getByText("/ 22").waitFor();
});
