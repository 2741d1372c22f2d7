import { assert, assertEquals } from "@std/assert";
import { browserTest, button, perform, phaseOf, runUntil, visit } from "../support/browser.ts";
import { finishedMatch, submission } from "../support/games.ts";
import { eventually, sleep, storedScores } from "../support/processes.ts";

const MATCH = finishedMatch(2);

const names = async (server) => (await storedScores(server.dir)).map(({ name }) => name).join();

const withScores = (...names) => ({
  frozen: true,
  async before({ server }) {
    for (const [index, name] of names.entries()) {
      await server.call("POST", "/api/scores", submission(finishedMatch(3 + index), name));
    }
  },
});

browserTest(
  "two people who make the same moves have a row each",
  { frozen: true },
  async ({ page, server }) => {
    for (const name of ["Ada", "Bo"]) {
      await perform(page, MATCH);
      await runUntil(page, ".place :is(input, .rename)");
      await page.locator(".place :is(input, .rename)").click();
      await page.keyboard.insertText(name);
      await button(page, "Use this name").click();
      await button(page, /^Play again/).click();
    }
    await eventually(async () => await names(server) === "Ada,Bo");
  },
);

browserTest(
  "any row can be renamed later, and a phone shows its whole name",
  withScores("Player", "Wolfgang Amadeus"),
  async ({ page, server }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await button(page, "High scores").click();
    await button(page, "Player").click();
    await page.keyboard.type("Oops");
    await page.keyboard.press("Escape");
    await button(page, "Player").click();
    await page.keyboard.type("Ada\n");
    await button(page, "Ada").waitFor();
    await eventually(async () => await names(server) === "Wolfgang Amadeus,Ada");
    assert(
      await page.locator("bdi").first().evaluate((name) => name.scrollWidth <= name.clientWidth),
    );
  },
);

browserTest(
  "Back, Forward and a reload lead through the menu, a table and a replay",
  withScores("Ada"),
  async ({ page, server }) => {
    await server.call(
      "POST",
      "/api/scores",
      submission(finishedMatch(1, { levels: [{ ...MATCH.level, name: "wide", width: 30 }] }), "Bo"),
    );
    await button(page, "High scores").click();
    await page.getByLabel("Table").selectOption({ label: "wide" });
    await button(page, "Bo").waitFor();
    await button(page, "Watch game 1").click();
    await page.getByLabel("Step").waitFor();
    await page.reload();
    await page.getByText("wide").waitFor();
    await page.goBack();
    await button(page, "Bo").waitFor();
    await page.goForward();
    await button(page, "Back to the game").click();
    await button(page, "Bo").waitFor();
    await button(page, "Close").click();
    await eventually(() => page.url() === server.url);
    await button(page, "Menu").click();
    await button(page, "Settings").click();
    await page.reload();
    await page.getByRole("dialog", { name: "Settings" }).waitFor();
    await page.goBack();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await visit(page, `${server.url}?#replay`);
    await page.getByText("That replay is no longer here").waitFor();
  },
);

browserTest(
  "a slow answer does not open High Scores over a running game",
  { frozen: true },
  async ({ page }) => {
    await page.route(
      "**/api/tables/*",
      async (route) => (await sleep(600), route.continue().catch(() => {})),
    );
    await button(page, "High scores").click();
    await page.getByText("Loading").waitFor();
    await page.keyboard.press("Escape");
    await eventually(async () => await page.getByRole("dialog").count() === 0);
    await page.keyboard.press("ArrowUp");
    await sleep(1000);
    assertEquals([await phaseOf(page), await page.getByRole("dialog").count()], ["playing", 0]);
  },
);
