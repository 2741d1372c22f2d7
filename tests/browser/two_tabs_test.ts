// A second tab, a command or a stopped server, each at the worst moment.
import { assertEquals } from "@std/assert";
import { builtInLevels } from "../../levels/catalog.ts";
import { playReplay } from "../../model/replays/playback.ts";
import { replayFromJson } from "../../model/replays/reader.ts";
import {
  browserTest,
  button,
  edit,
  fromMenu,
  openLevels,
  perform,
  phaseOf,
  runUntil,
  runUntilTrue,
  save,
  secondTab,
  stat,
  storedGame,
  titleOf,
  visit,
} from "../support/browser.ts";
import { campaignRun, finishedMatch, stagePlayed, storedAt, submission } from "../support/games.ts";
import { eventually, serve, sleep, snake } from "../support/processes.ts";

const MATCH = finishedMatch(2);
const frozen = { frozen: true };

const get = async (server, path) => (await server.call("GET", `/api/${path}`)).body;

/** Stores a run on a level, as another tab would. */
function storeRun(server, level) {
  const run = campaignRun(5);
  let steps = 1;
  while (playReplay(replayFromJson(storedAt(run, steps).replay, "")).rounds.length < level - 1) {
    steps += 5;
  }
  return server.call("PUT", "/api/games/run", {
    status: "open",
    level: builtInLevels()[level - 1].name,
    score: 1,
    document: storedAt(run, steps + 2),
  });
}

browserTest("clearing level 1 with the server stopped leaves progress at 32", {
  frozen: true,
  before: ({ server }) =>
    server.call("PUT", "/api/documents/progress", { version: 1, cleared: 32 }),
}, async ({ page, server }) => {
  await fromMenu(page, "Campaign");
  await button(page, /^1 meadow/).click();
  await server.stop();
  await perform(page, stagePlayed(0));
  await page.getByRole("heading", { name: "Level 1 cleared!" }).waitFor();
  await using restarted = await serve([], { dir: server.dir, port: server.port });
  await runUntilTrue(page, () => restarted.latest("run"));
  assertEquals((await get(restarted, "documents/progress")).cleared, 32);
});

browserTest("a tab left on level 2 follows the run to level 4, and does not take it back", {
  frozen: true,
  before: ({ server }) =>
    Promise.all([storeRun(server, 2), server.call("POST", "/api/scores", submission(MATCH))]),
}, async ({ page, server }) => {
  await button(page, /^Resume/).waitFor();
  assertEquals(await titleOf(page), "Level 2: meadow");
  await storeRun(server, 4);
  const stored = await server.latest("run");
  const [{ id, rows }] = await get(server, "scores");
  await page.goto(`${server.url}#replay/${id}/${rows[0].id}`);
  await button(page, "Back to the game").click();
  await button(page, "Close").click();
  await runUntilTrue(page, async () => await titleOf(page) === "Level 4: bars");
  assertEquals([await server.latest("run"), (await get(server, "games")).length], [
    stored,
    1,
  ]);
});

browserTest(
  "a game paused in one tab is there after a death in another, and a reload",
  frozen,
  async (test) => {
    const { page, server } = test;
    const other = await secondTab(test);
    await perform(page, MATCH, { to: MATCH.steps - 2 });
    await page.keyboard.press("p");
    await storedGame(server, MATCH.steps - 2);
    await other.keyboard.press("ArrowUp");
    await other.clock.runFor(300);
    await other.keyboard.press("p");
    await other.keyboard.press("p");
    await runUntil(other, "[data-phase=over]");
    await eventually(async () =>
      (await get(server, "games")).some(({ status }) => status === "over")
    );
    await page.reload();
    await button(page, /^Resume/).waitFor();
    assertEquals(await stat(page, "Score"), `${MATCH.score}`);
  },
);

browserTest(
  "a game that has ended in another tab is taken off this one's board",
  frozen,
  async (test) => {
    const { page, server } = test;
    await perform(page, MATCH, { to: MATCH.steps - 2 });
    await page.keyboard.press("p");
    await storedGame(server, MATCH.steps - 2);
    const other = await secondTab(test);
    await button(other, /^Resume/).click();
    await runUntil(page, "text=That game has ended in another tab");
    assertEquals([await phaseOf(page), await server.latest("resume")], ["ready", null]);
  },
);

browserTest(
  "the second of two editors asks before saving over the first, which keeps its draft",
  {},
  async (test) => {
    const { page, server } = test;
    await edit(page, "9 9 name=a");
    await save(page);
    const other = await secondTab(test);
    await edit(other, "7 7 name=a");
    await edit(page, "8 8 name=a");
    await save(page);
    await button(other, "Save").click();
    await other.getByText('"a" has been saved again since you opened it').waitFor();
    assertEquals([await other.locator(":focus").textContent(), await get(server, "levels")], [
      "Cancel",
      ["8 8 name=a"],
    ]);
    await button(other, "Replace it").click();
    await page.getByText("Unsaved").waitFor();
    await page.reload();
    assertEquals(await page.getByLabel("Level text").inputValue(), "8 8 name=a");
    assertEquals((await get(server, "saved-levels")).removed.map(({ text }) => text), [
      "8 8 name=a",
      "9 9 name=a",
    ]);
  },
);

browserTest(
  "a theme chosen with the server stopped survives a new page and a press of M",
  {},
  async ({ page, server, session }) => {
    await fromMenu(page, "Settings");
    await server.stop();
    await button(page, "Retro LCD").click();
    await page.close();
    await using restarted = await serve([], { dir: server.dir, port: server.port });
    const next = await secondTab({ session, server: restarted });
    await next.keyboard.press("m");
    await next.locator("[data-theme=lcd]").waitFor();
    await eventually(async () => (await get(restarted, "documents/settings")).muted);
    assertEquals((await get(restarted, "documents/settings")).theme, "lcd");
  },
);

browserTest("Quit waits for the last save", frozen, async ({ page, server }) => {
  await page.route("**/api/games/*", async (route) => (await sleep(700), route.continue()));
  await fromMenu(page, "Campaign");
  await button(page, /^1 meadow/).click();
  const match = stagePlayed(0);
  await perform(page, match);
  await fromMenu(page, "Quit");
  await server.ended();
  await using restarted = await serve([], { dir: server.dir });
  assertEquals((await restarted.latest("run")).replay.steps, match.steps);
});

browserTest(
  "a reset from the terminal empties the result's table and Best",
  frozen,
  async ({ page, server }) => {
    await server.call("POST", "/api/scores", submission(finishedMatch(5)));
    await perform(page, MATCH);
    await runUntil(page, ".place");
    await runUntilTrue(page, async () => await stat(page, "Best") === `${finishedMatch(5).score}`);
    await snake(["scores", "--reset"], { dir: server.dir });
    await runUntilTrue(page, async () => await page.locator(".place").count() === 0);
    await runUntilTrue(page, async () => await stat(page, "Best") === `${MATCH.score}`);
  },
);

browserTest("a level is played as it is saved now, and once deleted, is not offered", {
  frozen: true,
  args: [],
  before: ({ server }) => server.call("PUT", "/api/saved-levels", { text: "9 9 name=mine" }),
}, async ({ page, server }) => {
  await openLevels(page);
  await button(page, /^mine/i).click();
  await page.keyboard.press("ArrowUp");
  await runUntil(page, "[data-phase=over]");
  await fromMenu(page, "Editor");
  await button(page, "Open").click();
  await button(page, /^mine/i).click();
  await edit(page, "11 9 name=mine");
  await save(page);
  await button(page, "Back to the game").click();
  await page.clock.runFor(3000);
  await button(page, /^Play again/).click();
  await page.getByLabel("The board: mine, 11 by 9").waitFor();
  await fromMenu(page, "Watch");
  assertEquals(await page.getByLabel("The board: mine, 11 by 9").count(), 1);
  await server.call("DELETE", "/api/levels", { name: "mine" });
  await visit(page, server.url);
  await openLevels(page);
  await button(page, /^box/i).waitFor();
  assertEquals(await button(page, /^mine/i).count(), 0);
});

browserTest(
  "with the server stopped, Watch, the picker and High Scores say so",
  {},
  async ({ page, server }) => {
    await server.call("PUT", "/api/saved-levels", { text: "9 9 name=mine" });
    await openLevels(page);
    await button(page, /^mine/i).waitFor();
    await button(page, "Close").click();
    await server.stop();
    for (
      const open of [() => openLevels(page), () => button(page, "High scores").click()]
    ) {
      await open();
      await page.getByRole("dialog").getByText("Snake isn't running").waitFor();
      await button(page, "Close").click();
    }
    await fromMenu(page, "Watch");
    await page.locator(".card").getByText("Snake isn't running").waitFor();
  },
);

browserTest(
  "a draft that a second editor types over is still the first one's",
  {},
  async (test) => {
    const { page, server } = test;
    const texts = async () => (await get(server, "drafts")).map(({ document }) => document.text);
    await edit(page, "9 9 name=castle");
    await eventually(async () => (await texts()).length === 1);
    await edit(await secondTab(test), "7 7 name=moat");
    await eventually(async () => String(await texts()) === "7 7 name=moat");
    await page.reload();
    assertEquals(await page.getByLabel("Level text").inputValue(), "9 9 name=castle");
  },
);

browserTest(
  "with the server stopped, the menu still lists a game that was left",
  frozen,
  async ({ page, server }) => {
    await button(page, "Menu").click();
    await button(page, "Close").click();
    await server.stop();
    await perform(page, MATCH, { to: MATCH.steps - 2 });
    await fromMenu(page, "Daily");
    await button(page, "Menu").click();
    await page.getByRole("dialog").getByText("Snake isn't running").waitFor();
    await button(page, "Continue classic: box").click();
    assertEquals(await stat(page, "Score"), `${MATCH.score}`);
  },
);
