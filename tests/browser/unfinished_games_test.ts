import { assertEquals } from "@std/assert";
import {
  browserTest,
  button,
  fromMenu,
  perform,
  phaseOf,
  runUntil,
  stat,
  storedGame,
  visit,
} from "../support/browser.ts";
import { finishedMatch, stagePlayed } from "../support/games.ts";
import { eventually } from "../support/processes.ts";

const MATCH = finishedMatch(2);
const MIDWAY = { to: MATCH.steps - 2 };

browserTest("trying a level, or choosing another mode, leaves a way back to the game", {
  frozen: true,
}, async ({ page }) => {
  await perform(page, MATCH, MIDWAY);
  await fromMenu(page, "Editor");
  await button(page, /^Try/).click();
  await page.keyboard.press("Escape");
  await button(page, "Back to the game").click();
  await fromMenu(page, "Daily");
  await fromMenu(page, "Watch");
  await button(page, "Pause").click();
  await button(page, "Go back to it").click();
  assertEquals([await phaseOf(page), await stat(page, "Score")], ["paused", `${MATCH.score}`]);
});

browserTest(
  "a campaign run outlasts other games and a reload",
  { frozen: true },
  async ({ page, server }) => {
    await fromMenu(page, "Campaign");
    await button(page, /^1 meadow/).click();
    await perform(page, stagePlayed(0, 2));
    await fromMenu(page, "Daily");
    await page.keyboard.press("Enter");
    await page.clock.runFor(16);
    await page.keyboard.press("p");
    await storedGame(server, 1);
    await visit(page, server.url);
    await button(page, /^Resume/).waitFor();
    await fromMenu(page, "Campaign");
    await button(page, "Continue your run on meadow").click();
    assertEquals(await stat(page, "Apples"), "2/5");
  },
);

browserTest(
  "a setting changed in one tab is not undone by another",
  {},
  async ({ page, server, session }) => {
    const other = await session.newPage();
    await visit(other, server.url);
    await fromMenu(page, "Settings");
    await button(page, "Retro LCD").click();
    await other.locator("[data-theme=lcd]").waitFor();
    await other.keyboard.press("m");
    const stored = await eventually(async () => {
      const { body } = await server.call("GET", "/api/documents/settings");
      return body?.muted && body;
    });
    assertEquals(stored.theme, "lcd");
  },
);

browserTest("a new score can still be named after watching it, and Enter then plays again", {
  frozen: true,
}, async ({ page }) => {
  await perform(page, MATCH);
  await runUntil(page, ".place input");
  await page.clock.runFor(500);
  await button(page, "Watch replay").click();
  await button(page, "Back to the game").click();
  assertEquals(await page.getByLabel("Your name").inputValue(), "Player");
  await page.keyboard.press("Shift+A");
  await page.keyboard.type("da\n");
  await button(page, "Playing: Ada").waitFor();
  await button(page, "Mute").click();
  await page.keyboard.press("Enter");
  assertEquals(await phaseOf(page), "ready");
});

browserTest(
  "the first game is the one that the server rendered",
  { args: [], frozen: true },
  async ({ page, server }) => {
    const { seed } = JSON.parse(await page.locator("#snake").getAttribute("data-boot"));
    await page.keyboard.press("ArrowUp");
    await page.clock.runFor(16);
    await page.keyboard.press("p");
    assertEquals((await storedGame(server, 1)).seed, seed);
  },
);

browserTest("the menu never lists the run on the board, and Continue puts a ranked run first", {
  frozen: true,
}, async ({ page, server }) => {
  await fromMenu(page, "Campaign");
  await button(page, /^1 meadow/).click();
  await perform(page, stagePlayed(0));
  await runUntil(page, "[data-phase=ready]", 500);
  await button(page, "Menu").click();
  await eventually(async () => (await server.latest("run")));
  assertEquals(await page.locator(".items li").count(), 0);
  await page.getByRole("dialog").getByRole("button", { name: /^Campaign/ }).click();
  await button(page, /^2 box/).click();
  await page.keyboard.press("ArrowUp");
  await page.clock.runFor(200);
  await fromMenu(page, "Campaign");
  await button(page, "Continue your unranked run on box").waitFor();
  await page.keyboard.press("Enter");
  assertEquals(await stat(page, "Score"), `${stagePlayed(0).score}`);
});

browserTest(
  "an unfinished game can be discarded, and that undone",
  { frozen: true },
  async ({ page, server }) => {
    const kept = async () =>
      (await server.call("GET", "/api/games")).body.filter(({ document }) => document).length;
    await perform(page, MATCH, MIDWAY);
    await fromMenu(page, "Daily");
    await button(page, "Menu").click();
    for (const [action, left] of [["Discard", 0], ["Undo", 1], ["Discard", 0]]) {
      await button(page, `${action} classic: box`).click();
      await eventually(async () => await kept() === left);
    }
    await button(page, "Close").click();
    assertEquals(await button(page, "Go back to it").count(), 0);
    await page.locator(".board canvas").press("Enter");
    await page.clock.runFor(16);
    await page.keyboard.press("p");
    await button(page, "New game").click();
    await runUntil(page, ".card >> text=1 try");
  },
);
