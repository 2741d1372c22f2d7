import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { openLevel } from "../../model/levels/level.ts";
import { formatReplay } from "../../model/replays/writer.ts";
import {
  browserTest,
  button,
  downloaded,
  drop,
  fromMenu,
  perform,
  phaseOf,
  runUntil,
  stat,
  storedGame,
  visit,
} from "../support/browser.ts";
import { finishedMatch, submission } from "../support/games.ts";
import { eventually, serve, snake, storedScores, tempFile } from "../support/processes.ts";

const MATCH = finishedMatch(2);
const said = (page) => page.locator("#announcer").textContent();
const names = async (dir) => (await storedScores(dir)).map(({ name }) => name).join();

browserTest("a player eats, pauses, dies, names the score, and finds it after a restart", {
  animated: true,
  frozen: true,
}, async ({ page, server }) => {
  await perform(page, MATCH, { to: MATCH.steps - 1 });
  assertEquals([await stat(page, "Score"), await said(page)], [
    `${MATCH.score}`,
    `Score ${MATCH.score}.`,
  ]);
  await page.keyboard.press("p");
  await page.clock.runFor(5000);
  assertEquals([await phaseOf(page), await said(page)], ["paused", "Paused."]);
  await page.keyboard.press("p");
  assertEquals(await page.locator(".count").textContent(), "3");
  await runUntil(page, ".place [aria-current] input");
  assertMatch(await said(page), /^Game over\. You hit a wall/);
  assertEquals(await names(server.dir), "Player");

  const name = "Wasp M0 <b>小龙";
  await page.keyboard.press("Shift+W");
  await page.keyboard.type(name.slice(1));
  await page.keyboard.press("Enter");
  await eventually(async () => await names(server.dir) === name);
  assertEquals([await phaseOf(page), await button(page, "Mute").count()], ["over", 1]);
  await page.keyboard.press("Enter");
  assertEquals(await phaseOf(page), "ready");

  await server.stop();
  await using restarted = await serve([], { dir: server.dir });
  await visit(page, restarted.url);
  await button(page, "High scores").click();
  assertStringIncludes(
    await page.locator("tbody tr").textContent(),
    `1${name}${MATCH.score}2Normal`,
  );
});

browserTest("keys still being hit at death are not typed into the first name", {
  frozen: true,
}, async ({ page }) => {
  await perform(page, MATCH);
  for (let press = 0; press < 24; press++) {
    await page.keyboard.press(["w", "p", "d", "Escape", "ArrowUp", "Space"][press % 6]);
    await page.clock.runFor(100);
  }
  await runUntil(page, ".place input");
  assertEquals(await page.getByLabel("Your name").inputValue(), "Player");
  await page.getByLabel("Your name").click();
  await page.keyboard.type("dawn");
  await page.keyboard.insertText("🇫🇷".repeat(20));
  assertEquals(await page.getByLabel("Your name").inputValue(), `dawn${"🇫🇷".repeat(16)}`);
});

browserTest("a game that ends with the server gone is kept, and saved when it is back", {
  frozen: true,
}, async ({ page, server }) => {
  await server.stop();
  await perform(page, MATCH);
  assertStringIncludes(await page.locator(".notice").textContent(), "This game is kept");
  await using restarted = await serve([], { dir: server.dir, port: server.port });
  await runUntil(page, ".place input", 1000);
  assertEquals((await storedScores(restarted.dir))[0].score, MATCH.score);
});

browserTest(
  "closing the tab in mid-game loses nothing",
  { frozen: true },
  async ({ page, server, session }) => {
    await perform(page, MATCH, { to: MATCH.steps - 2 });
    await page.close({ runBeforeUnload: true });
    await storedGame(server, MATCH.steps - 2);
    const next = await session.newPage();
    await visit(next, server.url);
    await button(next, /^Resume/).click();
    await runUntil(next, ".place");
    assertEquals((await storedScores(server.dir))[0].score, MATCH.score);
    assertEquals(await server.latest("resume"), null);
  },
);

browserTest("a high score can be watched, wound, downloaded and dropped", {
  frozen: true,
  before: ({ server }) => server.call("POST", "/api/scores", submission(MATCH)),
}, async ({ page }) => {
  const step = page.getByLabel("Step");
  await button(page, "High scores").click();
  await button(page, "Watch game 1").click();
  await button(page, "2×").click();
  await page.clock.runFor(5 * 115 - 30);
  await button(page, "Pause").click();
  await page.clock.runFor(1000);
  assertEquals(await step.inputValue(), "10");
  await step.fill(`${MATCH.steps}`);
  assertEquals(await stat(page, "Score"), `${MATCH.score}`);
  await step.fill("0");
  assertEquals(await stat(page, "Score"), "0");

  const text = await downloaded(page, button(page, "Download"));
  assertStringIncludes(
    (await snake(["replay", tempFile("game.json", text)])).out,
    `${MATCH.score} points`,
  );
  await page.keyboard.press("Escape");
  assertEquals(await phaseOf(page), "ready");
  await drop(
    page,
    "game.json",
    formatReplay(finishedMatch(1, { levels: [openLevel(9, 7)] }).replay()),
  );
  await page.getByText("9x7").waitFor();
});

browserTest(
  "a dropped level is ready to play, and a bad one gets the terminal's words",
  {},
  async ({ page }) => {
    const bad = "9 9\n<b>0</b> 0 9 0";
    const path = tempFile("bad.txt", bad);
    await drop(page, "bad.txt", bad);
    const { err } = await snake(["levels", "bad.txt"], { cwd: path.slice(0, -"bad.txt".length) });
    assertEquals(`snake: ${await page.locator(".notice p").textContent()}\n`, err);
    await drop(page, "mine.txt", "9 7\n0 0 8 0");
    await page.getByLabel("The board: mine, 9 by 7").waitFor();
    assertEquals(await phaseOf(page), "ready");
  },
);

browserTest("extra-slow mode is hidden, speaks the bearings, and is marked in the table", {
  frozen: true,
}, async ({ page }) => {
  assert(!/slow/i.test(await page.locator("body").innerText()));
  await page.keyboard.press("0");
  await page.keyboard.press("ArrowUp");
  assertEquals(await said(page), "Apple 3 west, 2 south. Wall 10 north. Wall 9 east.");
  await page.keyboard.press("p");
  await button(page, "New game").click();
  await page.getByRole("application").focus();
  await perform(page, finishedMatch(1), { stepMs: 500 });
  await runUntil(page, ".place mark");
});

browserTest(
  "level, speed, theme, sound and keys are kept by the server",
  { args: [] },
  async ({ page, server }) => {
    await button(page, "Turbo").click();
    await page.locator(".title").click();
    await button(page, /^rooms/i).click();
    await page.keyboard.press("m");
    await fromMenu(page, "Settings");
    await button(page, "Retro LCD").click();
    await button(page, /^Player 1 Left/).click();
    await page.keyboard.press("q");
    await eventually(async () =>
      (await server.call("GET", "/api/documents/settings")).body.keys?.["1W"] === "KeyQ"
    );
    await server.stop();
    await using restarted = await serve([], { dir: server.dir });
    await visit(page, restarted.url);
    assertEquals(
      await page.locator("[data-theme=lcd] .bar :is(.name, [aria-pressed=true])").allTextContents(),
      ["rooms", "Turbo"],
    );
    await button(page, "Unmute").waitFor();
    await page.keyboard.press("q");
    assertEquals(await phaseOf(page), "playing");
  },
);

browserTest(
  "each game has a fresh seed unless one is given",
  { args: [], frozen: true },
  async ({ page, server }) => {
    const seeds = new Set();
    for (const steps of [1, 2]) {
      await page.keyboard.press("ArrowUp");
      await page.clock.runFor(115 * steps - 60);
      await page.keyboard.press("p");
      seeds.add((await storedGame(server, steps)).seed);
      await button(page, "New game").click();
    }
    assertEquals(seeds.size, 2);
  },
);

browserTest("Quit stops the server", {}, async ({ page, server }) => {
  await fromMenu(page, "Quit");
  await page.getByRole("heading", { name: "Snake has stopped" }).waitFor();
  assertEquals((await server.ended()).code, 0);
});
